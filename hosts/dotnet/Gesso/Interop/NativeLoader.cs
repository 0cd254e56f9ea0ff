using System.Buffers.Binary;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

[assembly: DisableRuntimeMarshalling]

namespace Gesso;

// Loads the library from where NuGet put it. Nothing is unpacked, so it needs no home or temporary folder.
internal static class NativeLoader
{
    public const string Name = "gesso";

    private static volatile bool s_isReady;
    private static nint s_library;

    static NativeLoader() => NativeLibrary.SetDllImportResolver(typeof(NativeLoader).Assembly, Resolve);

    // Every failed use gives the cause, as a static constructor's would not.
    public static void ShakeHands()
    {
        if (s_isReady) return;
        Errors.Check(Native.gesso_handshake(Protocol.ProtocolVersion, Protocol.SchemaHash, LoopMode.Engine));
        s_isReady = true;
    }

    private static nint Resolve(string name, Assembly assembly, DllImportSearchPath? search) =>
        s_library != 0 ? s_library : s_library = Load(Path.GetDirectoryName(assembly.Location) ?? AppContext.BaseDirectory);

    private static nint Load(string ownFolder)
    {
        string? chosen = Environment.GetEnvironmentVariable("GESSO_LIBRARY") is { Length: > 0 } path ? path : null;
        string tried = "";
        foreach (string file in chosen is null ? Candidates(ownFolder) : [Path.GetFullPath(chosen)])
        {
            try
            {
                CheckWhole(file);
                string folder = Path.GetDirectoryName(file)!;
                foreach (string bundled in Directory.EnumerateFiles(folder, "libgesso-*.so")) CheckWhole(bundled);
                // Whoever can replace this assembly gains nothing by replacing the library.
                if (chosen is null && IsOpenToAll(folder) && !IsOpenToAll(ownFolder))
                    throw new IOException("another user can write to its folder");
                return NativeLibrary.Load(file);
            }
            catch (Exception failure)
                when (failure is IOException or UnauthorizedAccessException or DllNotFoundException or BadImageFormatException)
            {
                tried += $"\n  {file}: {failure.Message}";
            }
        }
        throw new DllNotFoundException(
            $"Cannot load Gesso's native library for {RuntimeInformation.RuntimeIdentifier}. " +
            $"GESSO_LIBRARY can name one. These were tried:{tried}");
    }

    private static IEnumerable<string> Candidates(string ownFolder)
    {
        string known = AppContext.GetData("NATIVE_DLL_SEARCH_DIRECTORIES") as string ?? "";
        string native = Path.Combine(
            "runtimes", $"linux-{RuntimeInformation.ProcessArchitecture}".ToLowerInvariant(), "native");
        string[] folders =
        [
            ownFolder,
            Path.Combine(ownFolder, native),
            .. known.Split(Path.PathSeparator, StringSplitOptions.RemoveEmptyEntries),
            Path.Combine(ownFolder, "../..", native), // Inside the unpacked package.
        ];
        return folders.Select(folder => Path.GetFullPath("libgesso.so", folder)).Distinct();
    }

    private static bool IsOpenToAll(string folder) =>
        !OperatingSystem.IsWindows() && File.GetUnixFileMode(folder).HasFlag(UnixFileMode.OtherWrite);

    // The system's loader maps segments past the end of a short file, and the process dies when it reads them.
    private static void CheckWhole(string library)
    {
        // From the ELF specification, for 64-bit files.
        const int HeaderSize = 64, SegmentTableAt = 32, SegmentCountAt = 56;
        const int SegmentSize = 56, OffsetAt = 8, FileSizeAt = 32;

        using FileStream file = File.OpenRead(library);
        void CheckHolds(long offset, long count)
        {
            if (offset < 0 || count > file.Length - offset)
                throw new IOException($"{Path.GetFileName(library)} is cut short at {file.Length} bytes");
        }
        Span<byte> Read(long offset, int count)
        {
            CheckHolds(offset, count);
            byte[] bytes = new byte[count];
            file.Position = offset;
            file.ReadExactly(bytes);
            return bytes;
        }

        Span<byte> header = Read(0, HeaderSize);
        if (!header.StartsWith("\u007FELF"u8))
            throw new IOException($"{Path.GetFileName(library)} is not a shared library");
        int count = BinaryPrimitives.ReadUInt16LittleEndian(header[SegmentCountAt..]);
        Span<byte> table = Read(BinaryPrimitives.ReadInt64LittleEndian(header[SegmentTableAt..]), count * SegmentSize);
        for (; !table.IsEmpty; table = table[SegmentSize..])
            CheckHolds(
                BinaryPrimitives.ReadInt64LittleEndian(table[OffsetAt..]),
                BinaryPrimitives.ReadInt64LittleEndian(table[FileSizeAt..]));
    }
}
