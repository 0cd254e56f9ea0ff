namespace Gesso;

// Tells the collector of memory that it cannot see. Beside a large heap it lets gigabytes of that pile up, so this also
// asks for a collection when native memory has doubled.
internal static class MemoryPressure
{
    private const long Allowance = 256L << 20;

    private static readonly Lock s_lock = new();
    private static long s_live;

    // What was live at the last collection, less what collections have freed since.
    private static long s_survived;

    public static void Add(long bytes)
    {
        bool hasDoubled;
        lock (s_lock)
        {
            hasDoubled = s_live > 2 * s_survived + Allowance;
            s_live += bytes;
            if (hasDoubled) s_survived = s_live;
        }
        GC.AddMemoryPressure(bytes);
        if (hasDoubled) GC.Collect();
    }

    public static void Remove(long bytes, bool wasCollected)
    {
        GC.RemoveMemoryPressure(bytes);
        lock (s_lock)
        {
            s_live -= bytes;
            if (wasCollected) s_survived = Math.Max(s_survived - bytes, 0);
        }
    }
}
