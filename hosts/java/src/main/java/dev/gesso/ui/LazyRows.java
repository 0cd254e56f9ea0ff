package dev.gesso.ui;

import dev.gesso.Prop;
import dev.gesso.RangeEvent;
import dev.gesso.Value;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** Gives a lazy widget the items that it asks for. Each is a component. */
final class LazyRows {
    // Rows that stay in view are not built again until the parent of the list is.
    private record Row(Object parentBuild, int index, IntFunction<? extends Content> builder) implements Component {
        @Override
        public Content build() {
            Content content = builder.apply(index);
            return (content instanceof ItemView item ? item : Widgets.item(content)).index(index);
        }

        @Override
        public Object key() {
            return index;
        }
    }

    private LazyRows() {}

    /** {@code fresh} makes the view that stands in for the one that this returns. */
    static <V extends View<V>> V of(V given, Supplier<V> fresh, int count, IntFunction<? extends Content> builder) {
        if (count < 0) {
            throw new IllegalArgumentException("the count, " + count + ", is negative");
        }
        Object parentBuild = new Object();
        return given.expandedBy(() -> {
            State<RangeEvent> range = Ui.state(null);
            RangeEvent wanted = range.get();
            V view = fresh.get().on(Prop.ON_RANGE, Handler.rangeHandler(range::set));
            for (int i = wanted == null ? count : wanted.first(); i < count && i < wanted.end(); i++) {
                view.children.add(new Row(parentBuild, i, builder));
            }
            return view.merge(given).set(Prop.COUNT, Value.number(count));
        });
    }
}
