package dev.gesso.ui;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The rows of a tree of values, of which those under expanded ones are listed. */
final class TreeRows<T> {
    private record Row<T>(T value, int depth, int parent) {}

    private final List<Row<T>> rows = new ArrayList<>();
    private final Function<T, List<T>> childrenOf;
    private final State<Set<T>> expanded = Ui.state(Set.of());

    TreeRows(List<T> roots, Function<T, List<T>> childrenOf) {
        this.childrenOf = childrenOf;
        add(roots, 0, -1, expanded.get());
    }

    LazyTreeView view(State<T> selected, Function<T, ? extends Content> builder) {
        T chosen = selected.get();
        int index = rows.size() - 1;
        while (index >= 0 && !rows.get(index).value.equals(chosen)) {
            index--;
        }
        return Ui.lazyTree(rows.size(), at -> item(rows.get(at), builder))
                .selected(index)
                .onSelect(at -> selected.set(rows.get(at).value));
    }

    private void add(List<T> values, int depth, int parent, Set<T> open) {
        for (T value : values) {
            rows.add(new Row<>(value, depth, parent));
            if (open.contains(value)) {
                add(childrenOf.apply(value), depth + 1, rows.size() - 1, open);
            }
        }
    }

    private ItemView item(Row<T> row, Function<T, ? extends Content> builder) {
        ItemView item = Widgets.item(builder.apply(row.value)).depth(row.depth).parentIndex(row.parent);
        return childrenOf.apply(row.value).isEmpty()
                ? item
                : item.expanded(expanded.get().contains(row.value)).onToggle(opens -> toggle(row.value, opens));
    }

    private void toggle(T value, boolean opens) {
        Set<T> next = new HashSet<>(expanded.get());
        if (opens ? next.add(value) : next.remove(value)) {
            expanded.set(next);
        }
    }
}
