package dev.gesso;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import java.util.function.LongFunction;

/** Something that has pixels, which can be copied out or saved as a file. */
public sealed interface PixelSource permits Surface, Texture {
    /** The quality of the lossy formats when none is given. */
    int USUAL_QUALITY = 90;

    /** In pixels. */
    int width();

    /** In pixels. */
    int height();

    /** Copies the rectangle whose corner is at (x, y), in the size and format of {@code to}. */
    default void readPixels(int x, int y, Pixels to) {
        call(source -> Results.check(Native.readPixels(
                source, x, y, to.checked(true), to.offset, to.size, to.width, to.height, to.stride, to.format.code)));
    }

    /** All the pixels row by row, as 0xAARRGGBB with straight alpha. */
    default int[] readPixels() {
        int[] colors = new int[width() * height()];
        readPixels(0, 0, Pixels.of(colors, width(), height()));
        return colors;
    }

    /** One pixel as 0xAARRGGBB with straight alpha. */
    default int readPixel(int x, int y) {
        int[] color = new int[1];
        readPixels(x, y, Pixels.of(color, 1, 1));
        return color[0];
    }

    /** The pixels as a file. */
    default byte[] encode(ImageFormat format) {
        return encode(format, USUAL_QUALITY);
    }

    /** The pixels as a file, with a quality from 0 to 100 if the format is lossy. */
    default byte[] encode(ImageFormat format, int quality) {
        return encode(format, quality, Map.of());
    }

    /** The pixels as a PNG file. */
    default byte[] encodePng() {
        return encode(ImageFormat.PNG);
    }

    /** The pixels as a PNG file, with text chunks by keyword, such as Title. */
    default byte[] encodePng(Map<String, String> text) {
        return encode(ImageFormat.PNG, USUAL_QUALITY, text);
    }

    /** Saves the pixels as a PNG file, in place of any file of that name. */
    default void writePng(java.nio.file.Path file) throws IOException {
        Files.write(file, encodePng());
    }

    private byte[] encode(ImageFormat format, int quality, Map<String, String> text) {
        Encoder options = new Encoder();
        long entries = options.stringToStringMap(text);
        options.putEncodeOptions(options.root(Layout.ENCODE_OPTIONS_SIZE), format.code, quality, entries);
        return call(source -> Results.ofBuffer(out -> Native.encode(source, options.bytes(), options.size(), out)));
    }

    private <T> T call(LongFunction<T> call) {
        return this instanceof Surface surface ? surface.use(call) : ((Texture) this).use(call);
    }
}
