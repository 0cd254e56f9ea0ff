package dev.gesso;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A window of an {@link App}. Changes take effect when the handler that makes them returns, and do nothing once it is
 * closed. Only {@link #requestFrame} may be called from another thread.
 */
public final class Window {
    private final App app;
    private final int number;
    private final List<Predicate<Event>> handlers = new CopyOnWriteArrayList<>();
    private BiConsumer<Canvas, FrameEvent> painter = (_, _) -> {};
    private final Map<Integer, Consumer<FileEvent>> fileDialogs = new LinkedHashMap<>();
    private final Queue<Runnable> closeHandlers = new ArrayDeque<>();
    private Runnable updater;
    private int lastRequest;
    private BackendEvent backend;

    Window(App app, int number) {
        this.app = app;
        this.number = number;
        backend = new BackendEvent(number, Backend.AUTOMATIC, "");
    }

    /** What its events have for their {@link Event#window}. */
    public int number() {
        return number;
    }

    /** The application that it belongs to. */
    public App app() {
        return app;
    }

    /** Sets what records each frame. The canvas starts white, in logical units, and is lent for that call only. */
    public Window onPaint(BiConsumer<Canvas, FrameEvent> wanted) {
        painter = wanted;
        return this;
    }

    /** Adds a handler for one kind of event. */
    public <E extends Event> Window on(Class<E> kind, Consumer<? super E> handler) {
        return intercept(kind, event -> {
            handler.accept(event);
            return false;
        });
    }

    /** Adds a handler that returns true to consume an event. Later handlers then miss it, and it has no default effect. */
    public <E extends Event> Window intercept(Class<E> kind, Predicate<? super E> handler) {
        handlers.add(event -> kind.isInstance(event) && handler.test(kind.cast(event)));
        return this;
    }

    /** Asks for a frame. Requests that come before it count as one. */
    public void requestFrame() {
        app.requestFrame(number);
    }

    /** The back end in use, and why better ones are not. It is {@link Backend#AUTOMATIC} until one is chosen. */
    public BackendEvent backend() {
        return backend;
    }

    /** Renames it. */
    public void setTitle(String title) {
        app.send(this, to -> to.setTitle(number, to.string(title)));
    }

    /** Asks the system for a new size, in logical units. */
    public void resize(double width, double height) {
        app.send(this, to -> to.resizeWindow(number, width, height));
    }

    /** Sets the pointer's look over it. */
    public void setCursor(Cursor cursor) {
        app.send(this, to -> to.setCursor(number, cursor.code));
    }

    /**
     * Opens the system's file dialog, and returns at once.
     *
     * @param location a file or folder to start at, or an empty string
     * @param extensions such as {@code txt;md}, or an empty string for any file
     */
    public void chooseFile(FileMode mode, String location, String extensions, Consumer<FileEvent> handler) {
        app.send(this, to -> {
            to.chooseFile(number, ++lastRequest, mode.code, to.string(location), to.string(extensions));
            fileDialogs.put(lastRequest, handler);
        });
    }

    /** For your own loop: the requests that await a {@link FileEvent}, oldest first. */
    public List<Integer> fileRequests() {
        return List.copyOf(fileDialogs.keySet());
    }

    /**
     * Changes its tree of widgets when the handler that calls this returns, and empties {@code mutations}. From then on the
     * engine draws the window. A mistake refuses them all, with a {@link ProtocolErrorEvent}. A value out of
     * range only takes its default, and goes to {@link App#onError}.
     */
    public void apply(Mutations mutations) {
        app.apply(this, mutations);
    }

    /** For a framework: sets what runs after each event of the application, and after {@link #requestFrame}. */
    public Window onUpdate(Runnable wanted) {
        updater = wanted;
        return this;
    }

    /** Adds what runs once it is closed, for whatever reason. */
    public Window onClosed(Runnable handler) {
        closeHandlers.add(handler);
        return this;
    }

    /** Measures texts, and nodes that have been applied, in one call. An error's record index is that of the request. */
    public List<Size> measure(List<SizeRequest> requests) {
        return Recording.message(message -> {
            Encoder to = message.encoder;
            long list = to.list(requests.size(), Layout.SIZE_REQUEST_SIZE);
            int at = Arena.offsetOf(list);
            for (SizeRequest each : requests) {
                to.putSizeRequest(
                        at,
                        each.node(),
                        Value.list(message, each.props()),
                        each.minWidth(),
                        each.maxWidth(),
                        each.minHeight(),
                        each.maxHeight(),
                        each.zoom());
                at += Layout.SIZE_REQUEST_SIZE;
            }
            to.putSizeRequests(to.root(Layout.SIZE_REQUESTS_SIZE), list);
            return Results.ofStructs(
                    Layout.SIZE_SIZE,
                    Size::read,
                    out -> Native.appMeasure(app.handle(), number, to.bytes(), to.size(), out));
        });
    }

    /** The widgets that the user can reach that have a role and a name. {@link Role#NONE} or an empty name matches any. */
    public List<NodeInfo> find(Role role, String name) {
        byte[] utf8 = name.getBytes(StandardCharsets.UTF_8);
        return Results.ofStructs(
                Layout.NODE_INFO_SIZE,
                NodeInfo::read,
                out -> Native.appFind(app.handle(), number, role.code, utf8, utf8.length, out));
    }

    /** The text of a node that has been applied, or else its name. */
    public String textOf(int node) {
        return Results.text(Results.ofBuffer(out -> Native.appNodeText(app.handle(), number, node, out)));
    }

    /** Whether it is yet to be closed. */
    public boolean isOpen() {
        return app.has(this);
    }

    /** Closes it without a {@link CloseEvent}. */
    public void close() {
        app.send(this, to -> to.closeWindow(number));
        app.forget(this);
        closed();
    }

    void closed() {
        while (!closeHandlers.isEmpty()) {
            closeHandlers.remove().run();
        }
    }

    void paint(Canvas canvas, FrameEvent frame) {
        painter.accept(canvas.clear(Colors.WHITE).setPixelScale(frame.scale()), frame);
    }

    void update() {
        if (updater != null) {
            updater.run();
        }
    }

    boolean handle(Event event) {
        if (event instanceof FileEvent chosen && fileDialogs.containsKey(chosen.request())) {
            fileDialogs.remove(chosen.request()).accept(chosen);
        }
        if (event instanceof BackendEvent chosen) {
            backend = chosen;
        }
        boolean isConsumed = false;
        for (Predicate<Event> handler : handlers) {
            isConsumed = isConsumed || handler.test(event);
        }
        if (event instanceof CloseEvent && !isConsumed) {
            close();
        }
        return isConsumed;
    }
}
