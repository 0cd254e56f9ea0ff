namespace Gesso;

/// <summary>Facts about the engine. Like every first use of Gesso, these load the native library.</summary>
public static class Engine
{
    /// <summary>The release, such as 1.2.3.</summary>
    public static string Version => Errors.Text(Ready(Native.gesso_version));

    /// <summary>The instruction set that the rasterizer uses on this machine, such as AVX2.</summary>
    public static string SimdName => Errors.Text(Ready(Native.gesso_simd_name));

    /// <summary>How many threads may draw one frame. The environment variable GESSO_THREADS sets it.</summary>
    public static int ThreadCount => Ready(Native.gesso_thread_count);

    /// <summary>What the engine holds, and its latest frame on any surface.</summary>
    public static EngineStats Stats => Native.Stats();

    /// <summary>Caps the bytes of all caches together, and evicts down to that.</summary>
    public static void SetCacheBudget(long bytes)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(bytes);
        Native.SetCacheBudget((ulong)bytes);
    }

    /// <summary>
    /// Sets the work that any one call may demand, in units of roughly a nanosecond. 0 restores the default.
    /// </summary>
    public static void SetWorkBudget(long units)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(units);
        Native.SetWorkBudget((ulong)units);
    }

    /// <summary>Tries each back end, and gives a line about each.</summary>
    public static string BackendReport() => Native.BackendReport().TakeText();

    private static T Ready<T>(Func<T> ask)
    {
        NativeLoader.ShakeHands();
        return ask();
    }
}
