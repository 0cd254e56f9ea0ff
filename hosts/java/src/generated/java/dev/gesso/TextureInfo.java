// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

import static dev.gesso.Layout.*;

import java.nio.ByteBuffer;

/**
 * Facts about a texture.
 *
 * @param width In pixels.
 * @param height In pixels.
 * @param revision 1 at first, and one more after each upload.
 */
public record TextureInfo(int width, int height, long revision) {
    static TextureInfo read(ByteBuffer bytes, int at) {
        return new TextureInfo(
bytes.getInt(at + TEXTURE_INFO_WIDTH_AT),
bytes.getInt(at + TEXTURE_INFO_HEIGHT_AT),
bytes.getLong(at + TEXTURE_INFO_REVISION_AT));
    }
}
