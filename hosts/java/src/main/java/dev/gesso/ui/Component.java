package dev.gesso.ui;

/**
 * A part of a window that is described anew whenever a {@link State} that it read changes.
 *
 * <p>When its parent is described anew it is too, unless it equals the one that was there. So a record that implements this runs
 * only when its values change.
 */
@FunctionalInterface
public non-sealed interface Component extends Content {
    /** Describes what to show, or returns null for nothing. */
    Content build();

    /** Tells it from others of its class in the same parent, so that its state goes with it when they are reordered. */
    default Object key() {
        return "";
    }
}
