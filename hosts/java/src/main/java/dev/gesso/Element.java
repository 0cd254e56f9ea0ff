package dev.gesso;

import java.util.Map;

/**
 * One node of a description, for {@link Mutations#describe}. Its children follow it in the list.
 *
 * @param widget what it is
 * @param node its id, or 0 for the engine to pick one; a component with an id and no children keeps those that it has
 * @param key tells it from siblings of the same widget, or is empty
 * @param childCount how many children it has, without theirs
 * @param props all that it has; with no text, it keeps the text that it had
 * @param modifiers all that it has
 */
public record Element(
        Widget widget, int node, String key, int childCount, Map<Prop, Value> props, Map<Modifier, Value> modifiers) {}
