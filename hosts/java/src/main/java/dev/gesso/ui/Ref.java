package dev.gesso.ui;

import dev.gesso.Mutations;
import dev.gesso.Widget;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Acts on the widget of one view, for what a description cannot say. Any thread may call all but {@link #text}. What is asked
 * while there is no such widget waits until there is.
 */
public final class Ref {
    private interface Request {
        void write(Mutations to, int node);
    }

    private final Queue<Request> requests = new ConcurrentLinkedQueue<>();
    private volatile Scope owner;
    private int node;
    private Widget widget;
    private String key;

    /** Give it to {@link Describer#ref}. */
    public Ref() {}

    /** Gives it the focus. */
    public void focus() {
        ask(Mutations::focus);
    }

    /** Scrolls it into view. */
    public void reveal() {
        scrollTo(-1);
    }

    /** Scrolls a lazy widget to one of its items. */
    public void scrollTo(int index) {
        ask((to, id) -> to.reveal(id, index));
    }

    /** Replaces its text. Its view must then leave the text out. */
    public void setText(String text) {
        Objects.requireNonNull(text, "text");
        ask((to, id) -> to.setText(id, text));
    }

    /** Adds to its text, at a cost that does not grow with what it holds. */
    public void appendText(String text) {
        Objects.requireNonNull(text, "text");
        ask((to, id) -> to.appendText(id, text));
    }

    /** Its text as it was when this handler began. */
    public String text() {
        int id = node();
        return owner.ui.window().textOf(id);
    }

    int node() {
        if (owner == null) {
            throw new IllegalStateException("no widget has this Ref");
        }
        return node;
    }

    /** Returns the id of its node, which is a new one for a view of another kind or key. */
    int bind(Scope scope, Widget kind, String viewKey) {
        boolean isHere = owner != null && owner.ui == scope.ui;
        if (!isHere || kind != widget || !Objects.equals(viewKey, key)) {
            if (isHere) {
                scope.ui.ids.giveBack(node);
            }
            node = scope.ui.ids.take();
            widget = kind;
            key = viewKey;
        }
        owner = scope;
        scope.ui.serveSoon(this);
        return node;
    }

    void unbind(Scope scope) {
        if (owner == scope) {
            owner = null;
            scope.ui.ids.giveBack(node);
        }
    }

    void serve(Mutations to) {
        while (owner != null && !requests.isEmpty()) {
            requests.remove().write(to, node);
        }
    }

    private void ask(Request request) {
        requests.add(request);
        Scope scope = owner;
        if (scope != null) {
            scope.ui.serveSoon(this);
            scope.ui.window().requestFrame();
        }
    }
}
