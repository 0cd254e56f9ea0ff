// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

import static dev.gesso.Layout.*;

import java.nio.ByteBuffer;

/**
 * How large something is.
 *
 * @param width Across.
 * @param height Down.
 */
public record Size(double width, double height) {
    static Size read(ByteBuffer bytes, int at) {
        return new Size(
bytes.getDouble(at + SIZE_WIDTH_AT),
bytes.getDouble(at + SIZE_HEIGHT_AT));
    }
}
