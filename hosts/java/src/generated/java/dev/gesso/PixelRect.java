// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

import static dev.gesso.Layout.*;

import java.nio.ByteBuffer;

/**
 * Some whole pixels.
 *
 * @param x The first column.
 * @param y The first row.
 * @param width At least 1.
 * @param height At least 1.
 */
public record PixelRect(int x, int y, int width, int height) {
    static PixelRect read(ByteBuffer bytes, int at) {
        return new PixelRect(
bytes.getInt(at + PIXEL_RECT_X_AT),
bytes.getInt(at + PIXEL_RECT_Y_AT),
bytes.getInt(at + PIXEL_RECT_WIDTH_AT),
bytes.getInt(at + PIXEL_RECT_HEIGHT_AT));
    }
}
