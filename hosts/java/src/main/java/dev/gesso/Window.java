package dev.gesso;

import java.util.List;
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

    /** Whether it is yet to be closed. */
    public boolean isOpen() {
        return app.has(this);
    }

    /** Closes it without a {@link CloseEvent}. */
    public void close() {
        app.send(this, to -> to.closeWindow(number));
        app.forget(this);
    }

    void paint(Canvas canvas, FrameEvent frame) {
        painter.accept(canvas.clear(Colors.WHITE).setPixelScale(frame.scale()), frame);
    }

    boolean handle(Event event) {
        if (event instanceof BackendEvent chosen) {
            backend = chosen;
        }
        boolean isConsumed = handlers.stream().anyMatch(handler -> handler.test(event));
        if (event instanceof CloseEvent && !isConsumed) {
            close();
        }
        return isConsumed;
    }
}
