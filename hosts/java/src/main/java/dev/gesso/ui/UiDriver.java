package dev.gesso.ui;

import dev.gesso.App;
import dev.gesso.Event;
import dev.gesso.FileEvent;
import dev.gesso.KeyEvent;
import dev.gesso.Mutations;
import dev.gesso.NodeInfo;
import dev.gesso.PointerAction;
import dev.gesso.PointerButton;
import dev.gesso.PointerEvent;
import dev.gesso.Role;
import dev.gesso.Surface;
import dev.gesso.TextEvent;
import dev.gesso.WheelEvent;
import dev.gesso.Window;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Consumer;

/**
 * Drives an application with no display, for tests. Each action returns once the window has settled.
 *
 * <pre>{@code
 * try (UiDriver ui = UiDriver.start(400, 300, new Counter())) {
 *     ui.find(Role.BUTTON, "Add").click();
 *     assertTrue(ui.has("Count: 1"));
 * }
 * }</pre>
 */
public final class UiDriver implements AutoCloseable {
    /** A widget that was found. */
    public final class Found {
        private final int node;

        private Found(int node) {
            this.node = node;
        }

        /** Its bounds and state as they are now. */
        public NodeInfo info() {
            return window.find(Role.NONE, "").stream()
                    .filter(each -> each.node() == node)
                    .findAny()
                    .orElseThrow(() -> new NoSuchElementException("the widget is gone, or behind a dialog"));
        }

        /** Its text, or else its name. */
        public String text() {
            return window.textOf(node);
        }

        /** Scrolls it into view, and moves the pointer to its middle. */
        public Found hover() {
            window.apply(new Mutations().reveal(node, -1));

            settle();
            NodeInfo box = info();
            pointer(PointerAction.MOVE, box.x() + box.width() / 2, box.y() + box.height() / 2, PointerButton.NONE, 0);
            return this;
        }

        /** Clicks its middle. */
        public Found click() {
            return click(PointerButton.PRIMARY, 1);
        }

        /** Clicks its middle with any button, some times in a row. */
        public Found click(PointerButton button, int times) {
            hover();
            for (int clicks = 1; clicks <= times; clicks++) {
                pointer(PointerAction.PRESS, x, y, button, clicks);
                pointer(PointerAction.RELEASE, x, y, button, clicks);
            }
            return this;
        }

        /** Turns the wheel over it, towards the end. */
        public Found scroll(double notches) {
            hover();
            feed(new WheelEvent(window.number(), x, y, 0, notches, false, false, false, false));
            return this;
        }
    }

    private static final long LONGEST_TRANSITION = 200_000_000;

    private final App app;
    private final Window window;
    private Surface surface;
    private double scale;
    private long now;
    private double x;
    private double y;

    private UiDriver(double width, double height, Consumer<App> setUp) {
        app = App.embed(setUp);
        window = app.windows().getFirst();
        resize(width, height, 1);
    }

    /** Shows a component in a window of this size. */
    public static UiDriver start(double width, double height, Component content) {
        return startApp(width, height, app -> Ui.show(app.openWindow("", width, height), content));
    }

    /** Takes what {@link App#run} does, and drives the first window that it opens. */
    public static UiDriver startApp(double width, double height, Consumer<App> setUp) {
        return new UiDriver(width, height, setUp);
    }

    /** The one that it drives. */
    public Window window() {
        return window;
    }

    /** Gives the window a size, and {@code pixelScale} pixels to a unit. */
    public void resize(double width, double height, double pixelScale) {
        Surface next = Surface.create((int) Math.round(width * pixelScale), (int) Math.round(height * pixelScale));
        next.trackDamage(true);
        if (surface != null) {
            surface.close();
        }
        surface = next;
        scale = pixelScale;
        settle();
    }

    /** Those with a role and a name, in the order of the tree. {@link Role#NONE} or an empty name matches any. */
    public List<Found> findAll(Role role, String name) {
        return window.find(role, name).stream()
                .map(info -> new Found(info.node()))
                .toList();
    }

    /**
     * The first of those.
     *
     * @throws NoSuchElementException if there is none; it lists what there is
     */
    public Found find(Role role, String name) {
        List<Found> found = findAll(role, name);
        if (found.isEmpty()) {
            throw new NoSuchElementException("nothing has role " + role + " and name '" + name + "'. There are: "
                    + findAll(role, "").stream().limit(50).map(Found::text).toList());
        }
        return found.getFirst();
    }

    /** The first of any role that has this name or text. */
    public Found find(String name) {
        return find(Role.NONE, name);
    }

    /** Whether any has this name or text. */
    public boolean has(String name) {
        return !findAll(Role.NONE, name).isEmpty();
    }

    /** Types in the widget that has the focus. */
    public void type(String text) {
        feed(new TextEvent(window.number(), text));
    }

    /** Presses and releases a key, such as {@code Return} or {@code Ctrl+Shift+Left}. */
    public void press(String keys) {
        String key = keys.replaceFirst("^((Ctrl|Shift|Alt)\\+)*", "");
        for (boolean isDown : new boolean[] {true, false}) {
            feed(new KeyEvent(
                    window.number(),
                    key,
                    isDown,
                    false,
                    keys.contains("Shift+"),
                    keys.contains("Ctrl+"),
                    keys.contains("Alt+"),
                    false));
        }
    }

    /** Drags with the primary button. */
    public void drag(double fromX, double fromY, double toX, double toY) {
        pointer(PointerAction.PRESS, fromX, fromY, PointerButton.PRIMARY, 1);
        pointer(PointerAction.MOVE, toX, toY, PointerButton.PRIMARY, 0);
        pointer(PointerAction.RELEASE, toX, toY, PointerButton.PRIMARY, 1);
    }

    /** Answers the oldest file dialog that is open. An empty path cancels it. */
    public void chooseFile(String path) {
        feed(new FileEvent(window.number(), window.fileRequests().getFirst(), path, ""));
    }

    /** Dispatches any event. */
    public void feed(Event event) {
        app.feed(event);
        settle();
    }

    /** Lets a moment pass, in which posted tasks run and transitions end. */
    public void settle() {
        for (int frame = 0; frame < 2 && window.isOpen(); frame++) {
            now += LONGEST_TRANSITION;
            app.tick(window, surface, now, scale);
        }
    }

    /** The window's pixels, which are the driver's. */
    public Surface picture() {
        return surface;
    }

    @Override
    public void close() {
        app.close();
        surface.close();
    }

    private void pointer(PointerAction action, double atX, double atY, PointerButton button, int clicks) {
        x = atX;
        y = atY;
        feed(new PointerEvent(window.number(), action, x, y, button, clicks, false, false, false, false));
    }
}
