package dev.gesso;

/** Facts about the engine. Like every first use of Gesso, these load the native library. */
public final class Gesso {
    private static volatile boolean isReady;
    private static boolean isLoaded;
    private static boolean hasDesktop;

    private Gesso() {}

    /** The release, such as 1.2.3. */
    public static String version() {
        load();
        return Results.text(Native.version());
    }

    /** The instruction set that the rasterizer uses on this machine, such as AVX2. */
    public static String simdName() {
        load();
        return Results.text(Native.simdName());
    }

    /** How many threads may draw one frame. The environment variable {@code GESSO_THREADS} sets it. */
    public static int threadCount() {
        load();
        return Native.threadCount();
    }

    /** What the engine holds, and its latest frame on any surface. */
    public static EngineStats stats() {
        return EngineStats.read(Results.of(Layout.ENGINE_STATS_SIZE, Native::stats), 0);
    }

    /** Caps the bytes of all caches together, and evicts down to that. The default is 256 MB. */
    public static void setCacheBudget(long bytes) {
        if (bytes < 0) {
            throw GessoException.invalid("bytes", bytes + " is negative");
        }
        load();
        GessoException.check(Native.setCacheBudget(bytes));
    }

    /** Sets the work that any one call may demand, in units of roughly a nanosecond. 0 restores the default. */
    public static void setWorkBudget(long units) {
        if (units < 0) {
            throw GessoException.invalid("units", units + " is negative");
        }
        load();
        GessoException.check(Native.setWorkBudget(units));
    }

    /** Tries each back end, and gives a line about each and about the one that a window would get. */
    public static String backendReport() {
        loadDesktop();
        return Results.text(Results.ofBuffer(Native::backendReport));
    }

    /** Adds what windows and the GPU need, which a server never unpacks. */
    static synchronized void loadDesktop() {
        load();
        if (!hasDesktop) {
            LibraryLoader.loadDesktop();
            hasDesktop = true;
        }
    }

    static void loadDesktopIfThere() {
        try {
            loadDesktop();
        } catch (UnsatisfiedLinkError _) {
            load();
        }
    }

    /** This is not a static initializer, so that every failed use gives the cause and not NoClassDefFoundError. */
    static void load() {
        if (!isReady) {
            loadAndShakeHands();
        }
    }

    private static synchronized void loadAndShakeHands() {
        if (!isLoaded) {
            LibraryLoader.load();
            isLoaded = true;
        }
        GessoException.check(Native.handshake(Layout.PROTOCOL_VERSION, Layout.SCHEMA_HASH, Layout.LOOP_MODE_ENGINE));
        isReady = true;
    }
}
