package dev.gesso;

import java.io.IOException;
import java.nio.file.Files;

/** An image to draw. A draw shows its pixels as they were when the draw was recorded. */
public final class Texture extends Resource implements PixelSource {
    private final int width;
    private final int height;

    private Texture(long handle) {
        super(handle);
        TextureInfo info = describe();
        width = info.width();
        height = info.height();
    }

    /** A texture with a copy of some pixels. */
    public static Texture of(Pixels from) {
        return new Texture(Results.ofLong(out -> Native.textureCreate(
                from.checked(false),
                from.offset,
                from.size,
                from.width,
                from.height,
                from.stride,
                from.format.code,
                out)));
    }

    /**
     * Decodes a PNG, JPEG or WebP file to upright sRGB.
     *
     * @throws GessoException if the file is damaged, cut short, too large or of another format
     */
    public static Texture decode(byte[] file) {
        return new Texture(Results.ofLong(out -> Native.textureDecode(file, file.length, out)));
    }

    /** Reads a file and {@link #decode decodes} it. */
    public static Texture read(java.nio.file.Path file) throws IOException {
        return decode(Files.readAllBytes(file));
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    /** 1 at first, and one more after each upload. */
    public long revision() {
        return describe().revision();
    }

    /** Replaces all the pixels with as many new ones, which costs one copy. */
    public void upload(Pixels from) {
        if (from.width != width || from.height != height) {
            throw GessoException.invalid(
                    "pixels", from.width + "x" + from.height + " is not the texture's size, " + width + "x" + height);
        }
        upload(0, 0, from);
    }

    /** Replaces the rectangle whose corner is at (x, y). */
    public synchronized void upload(int x, int y, Pixels from) {
        if (current().isRetained()) {
            // Canvases that have recorded the texture keep its old handle, and with it the old pixels.
            replace(new Revision(derive((texture, out) -> Native.textureFork(texture, out))));
        }
        use(texture -> Results.check(Native.textureUpload(
                texture,
                x,
                y,
                from.checked(false),
                from.offset,
                from.size,
                from.width,
                from.height,
                from.stride,
                from.format.code)));
    }

    private TextureInfo describe() {
        return TextureInfo.read(
                ask(Layout.TEXTURE_INFO_SIZE, (texture, out) -> Native.textureDescribe(texture, out)), 0);
    }
}
