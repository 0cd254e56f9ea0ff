// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

import static dev.gesso.Layout.*;

import java.nio.ByteBuffer;

/**
 * What the engine holds, and its latest frame on any surface.
 *
 * @param nativeBytes Resources, copies of images, and memory that is kept for the next frame.
 * @param cacheBytes The caches of images, text and glyphs.
 * @param cacheBudget The most that those may take.
 * @param liveHandles Surfaces, buffers and resources.
 * @param lastRecords Records in the latest frame.
 * @param lastSkippedShapes Shapes that it left out.
 * @param lastNanoseconds The time that it took.
 */
public record EngineStats(long nativeBytes, long cacheBytes, long cacheBudget, long liveHandles, int lastRecords, int lastSkippedShapes, long lastNanoseconds) {
    static EngineStats read(ByteBuffer bytes, int at) {
        return new EngineStats(
bytes.getLong(at + ENGINE_STATS_NATIVE_BYTES_AT),
bytes.getLong(at + ENGINE_STATS_CACHE_BYTES_AT),
bytes.getLong(at + ENGINE_STATS_CACHE_BUDGET_AT),
bytes.getLong(at + ENGINE_STATS_LIVE_HANDLES_AT),
bytes.getInt(at + ENGINE_STATS_LAST_RECORDS_AT),
bytes.getInt(at + ENGINE_STATS_LAST_SKIPPED_SHAPES_AT),
bytes.getLong(at + ENGINE_STATS_LAST_NANOSECONDS_AT));
    }
}
