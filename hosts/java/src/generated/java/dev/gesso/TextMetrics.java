// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

import static dev.gesso.Layout.*;

import java.nio.ByteBuffer;

/**
 * The size of a text, from a paragraph's top left corner.
 *
 * @param left Where the lines start, which alignment moves.
 * @param width Of the lines, and at least the least width.
 * @param height Of all the lines.
 * @param firstBaseline Of the first line.
 * @param lastBaseline Of the last line.
 * @param lineCount At least 1.
 * @param isTruncated Whether the limit on lines left text out.
 */
public record TextMetrics(double left, double width, double height, double firstBaseline, double lastBaseline, int lineCount, boolean isTruncated) {
    static TextMetrics read(ByteBuffer bytes, int at) {
        return new TextMetrics(
bytes.getDouble(at + TEXT_METRICS_LEFT_AT),
bytes.getDouble(at + TEXT_METRICS_WIDTH_AT),
bytes.getDouble(at + TEXT_METRICS_HEIGHT_AT),
bytes.getDouble(at + TEXT_METRICS_FIRST_BASELINE_AT),
bytes.getDouble(at + TEXT_METRICS_LAST_BASELINE_AT),
bytes.getInt(at + TEXT_METRICS_LINE_COUNT_AT),
bytes.getInt(at + TEXT_METRICS_IS_TRUNCATED_AT) != 0);
    }
}
