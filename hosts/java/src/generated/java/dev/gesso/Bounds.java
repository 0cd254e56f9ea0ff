// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

import static dev.gesso.Layout.*;

import java.nio.ByteBuffer;

/**
 * The least upright rectangle around something.
 *
 * @param left The least x.
 * @param top The least y.
 * @param right The greatest x.
 * @param bottom The greatest y.
 */
public record Bounds(double left, double top, double right, double bottom) {
    static Bounds read(ByteBuffer bytes, int at) {
        return new Bounds(
bytes.getDouble(at + BOUNDS_LEFT_AT),
bytes.getDouble(at + BOUNDS_TOP_AT),
bytes.getDouble(at + BOUNDS_RIGHT_AT),
bytes.getDouble(at + BOUNDS_BOTTOM_AT));
    }
}
