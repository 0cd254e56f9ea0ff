using System.Runtime.Versioning;

namespace Gesso.Tests;

[SupportedOSPlatform("linux")]
internal static class LoadingTests
{
    public static void EightProcessesDrawTextAtOnceWithNoHomeTempDisplayOrFonts()
    {
        var all = Enumerable.Range(0, 8)
            .Select(_ => Apart(nameof(Probe), null, ("TMPDIR", "/none"), ("FONTCONFIG_FILE", "/dev/null")));
        foreach (var output in Task.WhenAll(all).Result) Equal("drew in Inter Variable", output);
    }

    public static void AnotherSchemaIsRefusedByName()
    {
        NativeLoader.ShakeHands();
        var refusal = Throws<GessoException>(
            () => Errors.Check(Native.gesso_handshake(Protocol.ProtocolVersion, 0xABC, LoopMode.Engine)));
        Contains(
            refusal.Message, "0abc", $"{Protocol.SchemaHash:x16}", Path.Combine(AppContext.BaseDirectory, "libgesso.so"));
    }

    public static void AFailureListsEachPlaceTried() => InACopy((folder, natives) =>
    {
        using (var file = File.OpenWrite(Directory.GetFiles(natives, "*-jpeg.so")[0])) file.SetLength(100_000);
        Contains(
            Apart(nameof(Probe), folder).Result, $"{folder}/libgesso.so: ", $"{natives}/libgesso.so: ",
            "jpeg.so is cut short", "GESSO_LIBRARY");
    });

    public static void AFolderThatOthersCanWriteIsUsedOnlyIfItIsNamed() => InACopy((folder, natives) =>
    {
        Contains(Apart(nameof(Probe), folder).Result, "drew");
        File.SetUnixFileMode(natives, File.GetUnixFileMode(natives) | UnixFileMode.OtherWrite);
        Contains(Apart(nameof(Probe), folder).Result, "another user can write");
        Contains(Apart(nameof(Probe), folder, ("GESSO_LIBRARY", $"{natives}/libgesso.so")).Result, "drew");
    });

    // Copies the tests, with the libraries where the package puts them.
    private static void InACopy(Action<string, string> test)
    {
        var folder = Directory.CreateTempSubdirectory();
        var natives = folder.CreateSubdirectory("runtimes/linux-x64/native").FullName;
        foreach (var file in new DirectoryInfo(AppContext.BaseDirectory).GetFiles())
            file.CopyTo(Path.Combine(file.Extension == ".so" ? natives : folder.FullName, file.Name));
        test(folder.FullName, natives);
        folder.Delete(true);
    }

    private static void Probe()
    {
        try
        {
            using var paragraph = new ParagraphBuilder(new(40)).Add("I").Build();
            using var surface = Surface.Create(40, 40);
            surface.Draw(canvas => canvas.DrawParagraph(paragraph, 0, 0));
            Equal(Colors.Black, Texture.Decode(surface.Encode()).GetPixel(5, 25));
            Console.WriteLine($"drew in {paragraph.GetFont(0).FamilyName}");
        }
        catch (DllNotFoundException failure)
        {
            Console.WriteLine(failure.Message);
        }
    }
}
