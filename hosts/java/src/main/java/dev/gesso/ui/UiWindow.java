package dev.gesso.ui;

import dev.gesso.App;
import dev.gesso.Appearance;
import dev.gesso.Event;
import dev.gesso.Mutations;
import dev.gesso.Prop;
import dev.gesso.ProtocolErrorEvent;
import dev.gesso.Size;
import dev.gesso.SizeClass;
import dev.gesso.SizeClassEvent;
import dev.gesso.SystemEvent;
import dev.gesso.TextChangedEvent;
import dev.gesso.Value;
import dev.gesso.WidgetEvent;
import dev.gesso.Window;
import dev.gesso.ZoomEvent;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** A window that shows a {@link Component}. Only {@link #post} may be called from another thread. */
public final class UiWindow {
    private record Bound(Scope scope, Handler handler) {}

    private static final ThreadLocal<UiWindow> CURRENT = new ThreadLocal<>();

    final Ids ids = new Ids();

    /** Of components that have gone. They run before any that take their place are built. */
    final Queue<Runnable> cleanups = new ArrayDeque<>();

    private final Window window;
    private final Scope root;
    private final Mutations mutations = new Mutations();
    private final Map<Integer, Bound> handlers = new HashMap<>();
    private final Queue<Scope> toBuild = new PriorityQueue<>();
    private final State<ZoomEvent> zoom = new State<>(null);
    private final State<SizeClass> sizeClass = new State<>(SizeClass.EXPANDED);
    private final State<Appearance> appearance = new State<>(Appearance.SYSTEM);
    private final State<Boolean> isSystemDark = new State<>(false);

    // Any thread adds to these.
    private final Queue<Scope> stale = new ConcurrentLinkedQueue<>();
    private final Queue<Runnable> posted = new ConcurrentLinkedQueue<>();
    private final Queue<Ref> refs = new ConcurrentLinkedQueue<>();

    private boolean wasRefused;

    UiWindow(Window window, Component content) {
        this.window = window;

        root = new Scope(this, Mutations.ROOT, 0, content);
        toBuild.add(root);
        window.intercept(Event.class, this::handle).onUpdate(this::update).onClosed(this::end);
        update();
    }

    static UiWindow current() {
        UiWindow ui = CURRENT.get();
        if (ui == null) {
            throw new IllegalStateException("this is not inside a component or one of its handlers");
        }
        return ui;
    }

    /** For its title, its events and file dialogs. */
    public Window window() {
        return window;
    }

    /** Runs a task on the UI thread, before the next frame. */
    public void post(Runnable task) {
        posted.add(task);
        window.requestFrame();
    }

    /** Light, dark, or as the system is. */
    public void setAppearance(Appearance wanted) {
        appearance.set(wanted);
        mutations.set(Mutations.ROOT, Prop.APPEARANCE, Value.choice(wanted));
        window.requestFrame();
    }

    /** Replaces the theme's accent, as 0xAARRGGBB. */
    public void setAccent(int color) {
        mutations.set(Mutations.ROOT, Prop.ACCENT, Value.color(color));
        window.requestFrame();
    }

    /** A component that reads this follows it. {@link App#setZoomLevel} sets it. */
    public ZoomEvent zoom() {
        return Objects.requireNonNullElse(zoom.get(), new ZoomEvent(window.number(), 1, 1, 0));
    }

    /** A component that reads this follows it. */
    public SizeClass sizeClass() {
        return sizeClass.get();
    }

    /** For a canvas to choose its colors by. A component that reads this follows it. */
    public boolean isDark() {
        return appearance.get() == Appearance.SYSTEM ? isSystemDark.get() : appearance.get() == Appearance.DARK;
    }

    /** Answers many requests in one call. A component may call this in any build but the window's first. */
    public List<Size> measure(List<Measure> requests) {
        return window.measure(requests.stream().map(Measure::request).toList());
    }

    void buildSoon(Scope scope) {
        stale.add(scope);
        window.requestFrame();
    }

    void serveSoon(Ref ref) {
        refs.add(ref);
    }

    void setHandler(int id, Scope scope, Handler handler) {
        if (handler == null) {
            handlers.remove(id);
        } else {
            handlers.put(id, new Bound(scope, handler));
        }
    }

    private boolean handle(Event event) {
        if (event instanceof ZoomEvent now) {
            zoom.set(now);
        } else if (event instanceof SizeClassEvent now) {
            sizeClass.set(now.sizeClass());
        } else if (event instanceof SystemEvent now) {
            isSystemDark.set(now.dark());
        } else if (event instanceof ProtocolErrorEvent) {
            wasRefused = true;
            ids.forgetFree();
        }
        if (!(event instanceof WidgetEvent message) || !handlers.containsKey(message.handler())) {
            return false;
        }
        Bound bound = handlers.get(message.handler());
        if (event instanceof TextChangedEvent) {
            bound.scope.invalidate(); // So that the field goes back if the handler leaves its state as it was.
        }
        UiWindow outer = enter();
        try {
            return bound.handler.handle(message);
        } finally {
            CURRENT.set(outer);
        }
    }

    private UiWindow enter() {
        UiWindow outer = CURRENT.get();
        CURRENT.set(this);
        return outer;
    }

    private void update() {
        UiWindow outer = enter();
        try {
            // What these post in turn waits for the next frame.
            for (int count = posted.size(); count > 0 && !posted.isEmpty(); count--) {
                posted.remove().run();
            }
            build();
        } finally {
            CURRENT.set(outer);
            if (!mutations.isEmpty()) {
                window.apply(mutations);
            }
            if (!toBuild.isEmpty() || !posted.isEmpty() || !cleanups.isEmpty() || (!wasRefused && !refs.isEmpty())) {
                window.requestFrame();
            }
        }
    }

    /** Parents go first, as they may end or change their children. */
    private void build() {
        if (wasRefused && !stale.isEmpty()) {
            wasRefused = false;
            root.invalidateAll();
        }
        for (Scope scope = stale.poll(); scope != null; scope = stale.poll()) {
            toBuild.add(scope);
        }
        runAll(cleanups);
        while (!toBuild.isEmpty()) {
            toBuild.remove().build(mutations, toBuild);
            runAll(cleanups);
        }
        for (int count = wasRefused ? 0 : refs.size(); count > 0; count--) {
            refs.remove().serve(mutations);
        }
        ids.endBatch();
    }

    private void end() {
        root.end();
        runAll(posted);
        runAll(cleanups);
        runAll(posted); // What those posted.
    }

    private static void runAll(Queue<Runnable> tasks) {
        while (!tasks.isEmpty()) {
            tasks.remove().run();
        }
    }
}
