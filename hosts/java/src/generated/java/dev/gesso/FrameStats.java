// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

import static dev.gesso.Layout.*;

import java.nio.ByteBuffer;

/**
 * What one frame held.
 *
 * @param records Records in the batch.
 * @param skippedShapes Shapes left out because a number was NaN or infinite.
 * @param nanoseconds The time that the engine took.
 */
public record FrameStats(int records, int skippedShapes, long nanoseconds) {
    static FrameStats read(ByteBuffer bytes, int at) {
        return new FrameStats(
bytes.getInt(at + FRAME_STATS_RECORDS_AT),
bytes.getInt(at + FRAME_STATS_SKIPPED_SHAPES_AT),
bytes.getLong(at + FRAME_STATS_NANOSECONDS_AT));
    }
}
