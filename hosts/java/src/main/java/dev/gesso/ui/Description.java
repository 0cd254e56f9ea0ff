package dev.gesso.ui;

import dev.gesso.Element;
import dev.gesso.Modifier;
import dev.gesso.Prop;
import dev.gesso.Value;
import dev.gesso.Widget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What one build of a component gave, as elements for the engine. A component inside it is only named. */
final class Description {
    record Child(Scope scope, Component component) {}

    final List<Element> elements = new ArrayList<>();
    final List<Handler> handlers = new ArrayList<>();
    final List<Ref> refs = new ArrayList<>();

    /** By their places, which are made of the keys on the way to each, its class and how many such came before. */
    final Map<String, Child> children = new LinkedHashMap<>();

    private final Scope scope;
    private final Map<String, Integer> counts = new HashMap<>();

    Description(Scope scope, Content content) {
        this.scope = scope;
        if (content != null) {
            add(content, "");
        }
    }

    private void add(Content content, String path) {
        if (content instanceof Component component) {
            addComponent(
                    component,
                    along(path, component.key().toString())
                            + component.getClass().getName());
        } else if (content instanceof Describer<?> view && view.expansion != null) {
            addComponent(
                    view.expansion,
                    along(path, view.key) + view.expansion.getClass().getName());
        } else if (content instanceof Describer<?> view) {
            addView(view, along(path, view.key));
        }
    }

    private static String along(String path, String key) {
        return key.isEmpty() ? path : path + key.length() + ':' + key;
    }

    private void addComponent(Component component, String kind) {
        int earlier = counts.getOrDefault(kind, 0);
        counts.put(kind, earlier + 1);
        String place = kind + '#' + earlier;
        Scope child = scope.child(place);
        if (child == null) {
            child = new Scope(scope.ui, scope.ui.ids.take(), scope.depth + 1, component);
        }
        children.put(place, new Child(child, component));
        elements.add(new Element(Widget.COMPONENT, child.node, "", 0, Map.of(), Map.of()));
    }

    private void addView(Describer<?> view, String path) {
        // One view may stand in several places, each with handlers of its own.
        Map<Prop, Value> props = view.handlers.isEmpty() ? view.props : new HashMap<>(view.props);
        Map<Modifier, Value> modifiers = view.handlers.isEmpty() ? view.modifiers : new HashMap<>(view.modifiers);
        for (Map.Entry<Enum<?>, Handler> entry : view.handlers.entrySet()) {
            Value id = Value.handler(scope.handlerId(handlers.size()));
            handlers.add(entry.getValue());
            if (entry.getKey() instanceof Prop prop) {
                props.put(prop, id);
            } else {
                modifiers.put((Modifier) entry.getKey(), id);
            }
        }
        if (view.ref != null) {
            refs.add(view.ref);
        }
        elements.add(new Element(
                view.widget,
                view.ref == null ? 0 : view.ref.bind(scope, view.widget, view.key),
                view.key,
                view.children.size(),
                props,
                modifiers));
        for (Content child : view.children) {
            add(child, path);
        }
    }
}
