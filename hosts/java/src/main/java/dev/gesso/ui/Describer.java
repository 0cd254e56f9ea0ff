package dev.gesso.ui;

import dev.gesso.Modifier;
import dev.gesso.Prop;
import dev.gesso.Value;
import dev.gesso.Widget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a {@link View} has besides its modifiers.
 *
 * @param <V> the subclass
 */
public abstract non-sealed class Describer<V extends Describer<V>> implements Content {
    final Widget widget;
    final Map<Prop, Value> props = new HashMap<>();
    final Map<Modifier, Value> modifiers = new HashMap<>();
    final Map<Enum<?>, Handler> handlers = new LinkedHashMap<>();
    final List<Content> children = new ArrayList<>();
    String key = "";
    Ref ref;

    /** If there is one, it describes the widget in this one's place, with state of its own. */
    Component expansion;

    Describer(Widget widget) {
        this.widget = widget;
    }

    /** Tells it from its siblings, by the text of {@code value}, so that its state goes with it when they are reordered. */
    public final V key(Object value) {
        key = value.toString();
        return self();
    }

    /** Lets {@code value} act on the widget. */
    public final V ref(Ref value) {
        ref = value;
        return self();
    }

    final V set(Prop prop, Value value) {
        props.put(prop, value);
        return self();
    }

    final V set(Modifier modifier, Value value) {
        modifiers.put(modifier, value);
        return self();
    }

    final V on(Enum<?> name, Handler handler) {
        handlers.put(name, handler);
        return self();
    }

    final V addAll(Iterable<? extends Content> more) {
        for (Content child : more) {
            if (child != null) {
                children.add(child);
            }
        }
        return self();
    }

    final V expandedBy(Component wanted) {
        expansion = wanted;
        return self();
    }

    /** Takes on all that the user gave to a view that is expanded. Its children go last, as a context menu must. */
    final V merge(Describer<?> given) {
        props.putAll(given.props);
        modifiers.putAll(given.modifiers);
        given.handlers.forEach((name, handler) -> handlers.merge(name, handler, Handler::both));
        ref = given.ref;
        return addAll(given.children);
    }

    @SuppressWarnings("unchecked")
    private V self() {
        return (V) this;
    }
}
