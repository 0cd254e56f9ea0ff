package dev.gesso;

import java.lang.ref.Reference;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;

/**
 * Some windows, and the loop that serves them.
 *
 * <pre>{@code
 * App.run(app -> app.openWindow("Hello", 400, 300)
 *         .onPaint((canvas, frame) -> canvas.fillCircle(frame.width() / 2, frame.height() / 2, 80)));
 * }</pre>
 *
 * <p>Handlers run on the thread that started it, which is the only one that may use it. It cannot be a virtual one.
 */
public final class App implements AutoCloseable {
    private final Thread uiThread = platformThread();
    private final Handle handle = new Handle(this, Results.ofLong(Native::appCreate));
    private final Host host = new Host(this);
    private final Map<Integer, Window> windows = new LinkedHashMap<>();
    private final Consumer<App> setUp;
    private Consumer<Throwable> errorHandler;
    private Runnable shutDownHandler = () -> {};
    private Throwable fatal;
    private Surface ticking;
    private int lastNumber;
    private boolean isEmbedded;
    private boolean hasEnded;

    private App(Consumer<App> setUp) {
        this.setUp = setUp;
    }

    /**
     * Calls {@code setUp}, which opens windows, and serves them until the last is closed. Call it on the main thread.
     *
     * @throws GessoException if there is no display
     */
    public static void run(Consumer<App> setUp) {
        Gesso.loadDesktop();
        App app = new App(setUp);
        String program = System.getProperty("sun.java.command", "java").split(" ")[0];
        app.setName(program.substring(program.lastIndexOf('/') + 1));
        app.call(_ -> Native.appRun(app.handle.value, app.host));
    }

    /** Starts the same application with no display, for a loop of your own that calls {@link #feed} and {@link #tick}. */
    public static App embed(Consumer<App> setUp) {
        App app = new App(setUp);
        app.isEmbedded = true;
        app.call(_ -> Native.appStart(app.handle.value, app.host));
        return app;
    }

    /** Opens a resizable window. Its size is in logical units. */
    public Window openWindow(String title, double width, double height) {
        return openWindow(WindowOptions.of(title, width, height));
    }

    /** Opens a window, when the handler that calls this returns. */
    public Window openWindow(WindowOptions options) {
        Encoder to = commands();
        to.openWindow(
                lastNumber + 1,
                to.string(options.title()),
                options.width(),
                options.height(),
                options.resizable(),
                options.vsync(),
                options.backend().code);
        Window window = new Window(this, ++lastNumber);
        windows.put(window.number(), window);
        return window;
    }

    /** Those that are open, oldest first. */
    public List<Window> windows() {
        return List.copyOf(windows.values());
    }

    /**
     * Sets what gets the exceptions of handlers, and those of bad frames and failed back ends. Without one, or if it throws,
     * the application ends and the call that is running it throws.
     */
    public App onError(Consumer<Throwable> handler) {
        errorHandler = handler;
        return this;
    }

    /** Sets what runs last, once the windows are closed. */
    public App onShutDown(Runnable handler) {
        shutDownHandler = handler;
        return this;
    }

    /** Its text, or an empty string. */
    public String clipboard() {
        return Results.text(Results.ofBuffer(out -> Native.appClipboard(handle.value, out)));
    }

    /** Puts text on the clipboard, when the handler that calls this returns. */
    public void setClipboard(String text) {
        Encoder to = commands();
        to.setClipboard(to.string(text));
    }

    /** Names it to screen readers, and for saving its zoom. Under {@link #run} it starts as that of the main class or JAR. */
    public App setName(String name) {
        Encoder to = commands();
        to.setName(to.string(name));
        return this;
    }

    /** Zooms all windows of widgets by 1.2 to the power of {@code level}, which is held between -8 and 8. */
    public void setZoomLevel(int level) {
        commands().setZoom(level);
    }

    /** For your own loop: dispatches an event, and returns whether it was consumed. */
    public boolean feed(Event event) {
        return Recording.message(lent -> {
            Events.write(event, lent.encoder);
            return call(out -> Native.appFeed(handle.value, host, lent.encoder.bytes(), lent.encoder.size(), out));
        });
    }

    /**
     * For your own loop: draws a window on a surface if it needs a frame, and returns whether it did.
     *
     * @param scale the surface's pixels to a logical unit
     */
    public boolean tick(Window window, Surface surface, long nanoseconds, double scale) {
        if (host.commands.encoder.size() > 0) {
            window.requestFrame(); // They go with its answer.
        }
        Surface outer = ticking;
        ticking = surface;
        try {
            return surface.use(target ->
                    call(out -> Native.appTick(handle.value, host, window.number(), target, scale, nanoseconds, out)));
        } finally {
            ticking = outer;
        }
    }

    /** Closes every window, which ends the engine's loop. */
    public void quit() {
        windows().forEach(Window::close);
    }

    /** Ends an application that {@link #embed} started, and quits any other. Closing it again does nothing. */
    @Override
    public void close() {
        if (isEmbedded && !hasEnded) {
            call(_ -> Native.appStop(handle.value, host));
        }
        quit();
    }

    /** A handler may have closed the arena of the pixels that the engine is about to draw on. */
    void afterHandlers() {
        if (ticking != null) {
            ticking.closeIfFreed();
        }
    }

    void initialize() {
        setUp.accept(this);
    }

    @SuppressWarnings("checkstyle:IllegalCatch") // Kotlin throws checked exceptions freely.
    void shutDown() {
        hasEnded = true;
        List<Window> last = windows();
        windows.clear();
        try {
            for (Window window : last) {
                window.closed();
            }
            shutDownHandler.run();
        } catch (Throwable failure) {
            end(failure);
        }
    }

    void paint(Canvas canvas, FrameEvent frame) {
        Window window = windows.get(frame.window());
        if (window != null) {
            window.paint(canvas, frame);
        }
    }

    boolean handle(Event event) {
        if (event instanceof ErrorEvent error) {
            report(
                    error.status() == Status.HOST_FAILED && host.thrown != null
                            ? host.thrown
                            : new GessoException(error.status().code, error.message(), -1, "", ""));
            return true;
        }
        Window window = windows.get(event.window());
        boolean isConsumed = window != null && window.handle(event);
        if (event instanceof ProtocolErrorEvent error && !isConsumed) {
            report(new GessoException(error.status().code, error.message(), error.recordIndex(), "", ""));
        }
        return isConsumed;
    }

    void update() {
        for (Window window : windows()) {
            window.update();
        }
    }

    void apply(Window window, Mutations mutations) {
        Encoder to = commands();
        if (has(window)) {
            to.updateTree(window.number(), to.list(mutations.recording.encoder));
        }
        host.commands.takeOver(mutations.recording);
    }

    long handle() {
        return handle.value;
    }

    void requestFrame(int window) {
        GessoException.check(Native.appRequestFrame(handle.value, window));
        Reference.reachabilityFence(this);
    }

    void send(Window window, Consumer<Encoder> command) {
        Encoder to = commands();
        if (has(window)) {
            command.accept(to);
        }
    }

    boolean has(Window window) {
        return windows.containsKey(window.number());
    }

    void forget(Window window) {
        windows.remove(window.number());
    }

    @SuppressWarnings("checkstyle:IllegalCatch")
    private void report(Throwable failure) {
        if (errorHandler == null) {
            end(failure);
        }
        try {
            errorHandler.accept(failure);
        } catch (Throwable second) {
            end(second);
        }
    }

    /** Tells the engine that the failure was not dealt with, and keeps it for the caller. */
    private void end(Throwable failure) {
        fatal = fatal == null ? failure : fatal;
        throw new IllegalStateException(failure);
    }

    private static Thread platformThread() {
        if (Thread.currentThread().isVirtual()) {
            throw new IllegalStateException(
                    "an application needs a platform thread, as a virtual one moves between the system's");
        }
        return Thread.currentThread();
    }

    private Encoder commands() {
        if (Thread.currentThread() != uiThread) {
            throw new GessoException(
                    Layout.STATUS_BUSY, "only the UI thread may do this; others may request a frame", -1, "", "");
        }
        return host.commands.encoder;
    }

    /** Returns the flag that the call wrote, if any. */
    private boolean call(ToIntFunction<byte[]> engine) {
        byte[] flag = new byte[Integer.BYTES];
        int status = engine.applyAsInt(flag);
        Throwable failure = fatal;
        fatal = null;
        switch (failure) {
            case null -> GessoException.check(status);
            case Error error -> throw error;
            case RuntimeException unchecked -> throw unchecked;
            default -> throw new IllegalStateException(failure);
        }
        return flag[0] != 0;
    }
}
