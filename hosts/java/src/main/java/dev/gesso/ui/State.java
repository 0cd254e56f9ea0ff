package dev.gesso.ui;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * A value that components follow. Any thread may read and set it.
 *
 * @param <T> best an immutable type, as a change inside the value goes unseen
 */
public final class State<T> {
    private final Set<Scope> readers = new HashSet<>();
    private T value;

    /** One that lives outside any component. {@link Ui#state} gives one that lives with its component. */
    public State(T value) {
        this.value = value;
    }

    /** A component that calls this as it is built is built again after a change. */
    public synchronized T get() {
        Scope scope = Scope.building();
        if (scope != null && readers.add(scope)) {
            scope.follow(this);
        }
        return value;
    }

    /** A value that equals the old one changes nothing. */
    public synchronized void set(T wanted) {
        if (!Objects.equals(value, wanted)) {
            value = wanted;
            for (Scope reader : readers) {
                reader.invalidate();
            }
        }
    }

    /** Sets it from its old value, with no other change in between. */
    public synchronized void update(UnaryOperator<T> change) {
        set(change.apply(value));
    }

    synchronized void forget(Scope reader) {
        readers.remove(reader);
    }
}
