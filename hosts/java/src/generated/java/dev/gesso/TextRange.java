// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

import static dev.gesso.Layout.*;

import java.nio.ByteBuffer;

/**
 * Part of a text.
 *
 * @param start The offset of its first unit.
 * @param end The offset after its last.
 */
public record TextRange(int start, int end) {
    static TextRange read(ByteBuffer bytes, int at) {
        return new TextRange(
bytes.getInt(at + TEXT_RANGE_START_AT),
bytes.getInt(at + TEXT_RANGE_END_AT));
    }
}
