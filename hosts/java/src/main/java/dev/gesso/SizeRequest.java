package dev.gesso;

import java.util.Map;

/**
 * Asks how large something is within some bounds. Those, and the answer, are in the window's units before zoom.
 *
 * @param node one that has been applied, or 0 for a text
 * @param props those of the text
 * @param minWidth the least width
 * @param maxWidth may be infinite
 * @param minHeight the least height
 * @param maxHeight may be infinite
 * @param zoom the factor that it would be drawn at
 */
public record SizeRequest(
        int node,
        Map<Prop, Value> props,
        double minWidth,
        double maxWidth,
        double minHeight,
        double maxHeight,
        double zoom) {}
