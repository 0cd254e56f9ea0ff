package dev.gesso.ui;

import dev.gesso.Mutations;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/** One component in a window: what it remembers, the states that it follows and the components inside it. */
final class Scope implements Comparable<Scope> {
    private static final ThreadLocal<Scope> BUILDING = new ThreadLocal<>();

    final UiWindow ui;
    final int node;
    final int depth;

    private final AtomicBoolean isStale = new AtomicBoolean(true);
    private final List<Object> remembered = new ArrayList<>();
    private final List<State<?>> followed = new ArrayList<>();
    private final List<Integer> handlerIds = new ArrayList<>();
    private Map<String, Scope> children = Map.of();
    private List<Ref> refs = List.of();
    private Component component;
    private int nextSlot;
    private boolean hasEnded;

    Scope(UiWindow ui, int node, int depth, Component component) {
        this.ui = ui;
        this.node = node;
        this.depth = depth;
        this.component = component;
    }

    /** Null unless this thread is inside a component's build. */
    static Scope building() {
        return BUILDING.get();
    }

    @Override
    public int compareTo(Scope other) {
        return Integer.compare(depth, other.depth);
    }

    @SuppressWarnings("unchecked")
    <T> T remember(Supplier<T> make) {
        int slot = nextSlot++;
        if (slot == remembered.size()) {
            // What makes it runs only once, so it may not take slots or follow states.
            BUILDING.remove();
            try {
                remembered.add(make.get());
            } finally {
                BUILDING.set(this);
            }
        }
        return (T) remembered.get(slot);
    }

    void follow(State<?> state) {
        followed.add(state);
    }

    /** Any thread may call this. */
    void invalidate() {
        if (!isStale.getAndSet(true)) {
            ui.buildSoon(this);
        }
    }

    void invalidateAll() {
        invalidate();
        children.values().forEach(Scope::invalidateAll);
    }

    Scope child(String place) {
        return children.get(place);
    }

    int handlerId(int position) {
        if (position == handlerIds.size()) {
            handlerIds.add(ui.ids.take());
        }
        return handlerIds.get(position);
    }

    /** If the component throws, what it showed stays. Components inside it that have to be built are added to {@code queue}. */
    void build(Mutations to, Queue<Scope> queue) {
        if (hasEnded || !isStale.getAndSet(false)) {
            return;
        }
        if (depth > Mutations.MAX_DEPTH) {
            throw new IllegalStateException("components are nested more than " + Mutations.MAX_DEPTH + " deep");
        }
        Description description = new Description(this, run());
        to.describe(node, description.elements);

        for (int i = 0; i < handlerIds.size(); i++) {
            ui.setHandler(
                    handlerIds.get(i), this, i < description.handlers.size() ? description.handlers.get(i) : null);
        }
        for (Ref ref : refs) {
            if (!description.refs.contains(ref)) {
                ref.unbind(this);
            }
        }
        refs = description.refs;
        adopt(description.children, queue);
    }

    void end() {
        hasEnded = true;
        stopFollowing();
        children.values().forEach(Scope::end);
        refs.forEach(ref -> ref.unbind(this));
        for (int id : handlerIds) {
            ui.setHandler(id, this, null);
            ui.ids.giveBack(id);
        }
        ui.ids.giveBack(node);
        for (Object value : remembered) {
            if (value instanceof Cleanup cleanup) {
                ui.cleanups.add(cleanup.action());
            }
        }
    }

    private Content run() {
        stopFollowing();
        nextSlot = 0;
        Scope outer = BUILDING.get();
        BUILDING.set(this);
        try {
            return component.build();
        } finally {
            BUILDING.set(outer);
        }
    }

    private void adopt(Map<String, Description.Child> wanted, Queue<Scope> queue) {
        Map<String, Scope> old = children;
        children = new HashMap<>();
        for (Map.Entry<String, Description.Child> entry : wanted.entrySet()) {
            Scope scope = entry.getValue().scope();
            Component next = entry.getValue().component();
            children.put(entry.getKey(), scope);
            if (!old.containsKey(entry.getKey()) || !next.equals(scope.component)) {
                scope.component = next;
                scope.isStale.set(true);
                queue.add(scope);
            }
        }
        for (Map.Entry<String, Scope> entry : old.entrySet()) {
            if (!children.containsKey(entry.getKey())) {
                entry.getValue().end();
            }
        }
    }

    private void stopFollowing() {
        for (State<?> state : followed) {
            state.forget(this);
        }
        followed.clear();
    }

    /** What is to run when its component goes. */
    record Cleanup(Runnable action) {}
}
