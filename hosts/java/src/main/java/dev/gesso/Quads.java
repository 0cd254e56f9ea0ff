package dev.gesso;

import java.util.HashMap;
import java.util.Map;

/**
 * For a renderer that already makes flat quads, in four arrays. It keeps textures by ids that you choose.
 *
 * <p>The low 8 bits of each of {@code kinds} are a constant of this class, and the high 24 are a texture's id. For each
 * quad, {@code geometry} has x, y, width and height, {@code colors} has straight red, green, blue and alpha from 0 to 1, and
 * {@code uvs} has u0, v0, u1 and v1. One thread at a time may use it.
 */
public final class Quads implements AutoCloseable {
    /** Replaces every pixel with the color. */
    public static final int CLEAR = Layout.QUAD_KIND_CLEAR;

    /** As {@link Canvas#keepLastFrame} does. */
    public static final int KEEP_LAST_FRAME = Layout.QUAD_KIND_KEEP_LAST_FRAME;

    /** Blends the color over the rectangle. */
    public static final int RECTANGLE = Layout.QUAD_KIND_RECTANGLE;

    /** Replaces the pixels of the rectangle with the color. */
    public static final int CLEAR_RECTANGLE = Layout.QUAD_KIND_CLEAR_RECTANGLE;

    /** Draws part of a texture, multiplied by the color. */
    public static final int IMAGE = Layout.QUAD_KIND_IMAGE;

    /** Draws the color through the alpha of part of a texture. */
    public static final int GLYPH = Layout.QUAD_KIND_GLYPH;

    private static final int ID_BITS = 24;
    private static final int FLOATS = 4;

    private final Map<Integer, Texture> textures = new HashMap<>();

    /** Starts with no textures. */
    public Quads() {}

    /** Copies some pixels to the texture with this id, which is made if it is new or of another size. */
    public void upload(int id, Pixels from) {
        if (id >>> ID_BITS != 0) {
            throw GessoException.invalid("id", id + " does not fit in 24 bits");
        }
        Texture known = textures.get(id);
        if (known != null && known.width() == from.width && known.height() == from.height) {
            known.upload(from);
            return;
        }
        textures.put(id, Texture.of(from));
        if (known != null) {
            known.close();
        }
    }

    /** Frees the texture with this id, if there is one. */
    public void release(int id) {
        Texture known = textures.remove(id);
        if (known != null) {
            known.close();
        }
    }

    /** Draws one frame on a surface. */
    public FrameStats present(Surface surface, int[] kinds, float[] geometry, float[] colors, float[] uvs) {
        return surface.draw(canvas -> present(canvas, kinds, geometry, colors, uvs));
    }

    /** Records the quads on a canvas, such as a window's. The arrays are yours again when this returns. */
    public void present(Canvas canvas, int[] kinds, float[] geometry, float[] colors, float[] uvs) {
        if (kinds == null || kinds.length == 0) {
            throw GessoException.invalid("kinds", kinds == null ? "it is null" : "there are no quads");
        }
        GessoException.checkLimit(kinds.length, Layout.MAX_BULK_SHAPES, "quads");
        check(geometry, kinds.length, "geometry");
        check(colors, kinds.length, "colors");
        check(uvs, kinds.length, "uvs");
        Recording recording = canvas.recording();
        Map<Integer, Long> handles = new HashMap<>();
        textures.forEach((id, texture) -> handles.put(id, recording.retain(texture)));
        Encoder to = recording.encoder;
        to.drawQuads(
                to.list(kinds, 0, kinds.length),
                to.list(geometry, 0, geometry.length, 1),
                to.list(colors, 0, colors.length, 1),
                to.list(uvs, 0, uvs.length, 1),
                to.u32ToHandleMap(handles));
    }

    /** Frees all the textures. */
    @Override
    public void close() {
        textures.values().forEach(Texture::close);
        textures.clear();
    }

    private static void check(float[] values, int quads, String name) {
        if (values == null || values.length != FLOATS * quads) {
            throw GessoException.invalid(
                    name,
                    values == null
                            ? "it is null"
                            : "there are " + values.length + " numbers for " + quads + " quads, not 4 for each");
        }
    }
}
