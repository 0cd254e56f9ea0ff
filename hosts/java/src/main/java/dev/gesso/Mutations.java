package dev.gesso;

import java.util.List;

/**
 * Changes to a window's tree of widgets, which {@link Window#apply} makes all at once or not at all. They are for a framework
 * with a runtime of its own. Applications use {@link dev.gesso.ui.Ui}.
 */
public final class Mutations {
    /** The id of the node that stands for the window. */
    public static final int ROOT = Layout.ROOT_NODE;

    /** Nodes on the way from the root to a leaf. */
    public static final int MAX_DEPTH = Layout.MAX_TREE_DEPTH;

    final Recording recording = new Recording();

    private final Encoder to = recording.encoder;

    /** Starts with none. */
    public Mutations() {}

    /** Whether there is nothing to apply. */
    public boolean isEmpty() {
        return to.size() == 0;
    }

    /** Makes a node that has no parent. Ids go from 2 to 2^30 - 1. */
    public Mutations create(int node, Widget widget) {
        to.create(node, widget.code);
        return this;
    }

    /** Sets a property that the node's widget has. */
    public Mutations set(int node, Prop prop, Value value) {
        value.set(recording, node, prop);
        return this;
    }

    /** Sets a modifier. */
    public Mutations set(int node, Modifier modifier, Value value) {
        value.set(recording, node, modifier);
        return this;
    }

    /** Makes a node that has no parent the child at an index. */
    public Mutations insert(int node, int parent, int index) {
        to.insert(node, parent, index);
        return this;
    }

    /** Takes a node from its parent, and then inserts it. */
    public Mutations move(int node, int parent, int index) {
        to.move(node, parent, index);
        return this;
    }

    /** Ends a node and all inside it. */
    public Mutations remove(int node) {
        to.remove(node);
        return this;
    }

    /** Replaces a node's text. */
    public Mutations setText(int node, String text) {
        to.setText(node, to.string(text));
        return this;
    }

    /** Adds to the end of a node's text. */
    public Mutations appendText(int node, String text) {
        to.appendText(node, to.string(text));
        return this;
    }

    /** Makes the children of a node what the elements say, and keeps each node that matches one. */
    public Mutations describe(int node, List<Element> elements) {
        long list = to.list(elements.size(), Layout.ELEMENT_SIZE);
        int at = Arena.offsetOf(list);
        for (Element element : elements) {
            to.putElement(
                    at,
                    element.widget().code,
                    element.node(),
                    to.string(element.key()),
                    element.childCount(),
                    Value.list(recording, element.props()),
                    Value.list(recording, element.modifiers()));
            at += Layout.ELEMENT_SIZE;
        }
        to.describe(node, list);
        return this;
    }

    /** Gives a node the focus, if it can take it. */
    public Mutations focus(int node) {
        to.focus(node);
        return this;
    }

    /** Scrolls a node into view, and unless {@code index} is -1, that item of a lazy widget. */
    public Mutations reveal(int node, int index) {
        to.reveal(node, index);
        return this;
    }
}
