// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

import static dev.gesso.Layout.*;

import java.nio.ByteBuffer;

/**
 * A place on a path.
 *
 * @param x Across.
 * @param y Down.
 * @param radians The direction of the path there, clockwise from the x axis.
 */
public record PathPosition(double x, double y, double radians) {
    static PathPosition read(ByteBuffer bytes, int at) {
        return new PathPosition(
bytes.getDouble(at + PATH_POSITION_X_AT),
bytes.getDouble(at + PATH_POSITION_Y_AT),
bytes.getDouble(at + PATH_POSITION_RADIANS_AT));
    }
}
