// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

import static dev.gesso.Layout.*;

import java.nio.ByteBuffer;

/**
 * A place for a caret.
 *
 * @param offset Between two graphemes.
 * @param followsPrevious Where a line wraps or the direction changes, whether it is beside the one before.
 */
public record TextPosition(int offset, boolean followsPrevious) {
    static TextPosition read(ByteBuffer bytes, int at) {
        return new TextPosition(
bytes.getInt(at + TEXT_POSITION_OFFSET_AT),
bytes.getInt(at + TEXT_POSITION_FOLLOWS_PREVIOUS_AT) != 0);
    }
}
