package dev.gesso.awt;

import dev.gesso.PixelFormat;
import dev.gesso.Texture;
import java.awt.Image;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Textures of images as they are now. One that is drawn again unchanged is only compared. */
final class Textures {
    static final int SMALL_PIXELS = 256 * 256;

    private static final int MOST_REMEMBERED = 256;

    private record Key(int[] array, int offset, int width, int height, PixelFormat format) {}

    private record Copy(int[] pixels, Texture texture) {}

    private final Map<Key, Copy> remembered = new HashMap<>();
    private final Set<Key> seen = new HashSet<>();
    private final List<Texture> made = new ArrayList<>();
    private long bytes;

    /** It stays open until {@link #release}. */
    Texture of(Image image, Rectangle area, boolean dropsAlpha) {
        Rasters.Ints own = image instanceof BufferedImage buffered && !(dropsAlpha && buffered.isAlphaPremultiplied())
                ? Rasters.intsOf(buffered)
                : null;
        Rasters.Ints ints = own == null
                ? Rasters.intsOf(Rasters.converted(image, area, BufferedImage.TYPE_INT_ARGB))
                : own.part(area);
        if (dropsAlpha && ints.format() == PixelFormat.BGRA_STRAIGHT) {
            ints = ints.as(PixelFormat.BGRA_OPAQUE);
        }
        if (own == null) {
            return create(ints);
        }
        Key key = new Key(ints.array(), ints.offset(), area.width, area.height, ints.format());
        // Keeping pixels to compare costs another copy, which a large image is worth only once it has come again.
        if ((long) area.width * area.height > SMALL_PIXELS && seen.add(key)) {
            return create(ints);
        }
        Copy copy = remembered.get(key);
        if (copy == null || !isSame(ints, copy.pixels)) {
            if (remembered.size() == MOST_REMEMBERED) {
                remembered.clear();
            }
            int[] pixels = new int[area.width * area.height];
            for (int y = 0; y < area.height; y++) {
                System.arraycopy(
                        ints.array(), ints.offset() + y * ints.rowLength(), pixels, y * area.width, area.width);
            }
            copy = new Copy(pixels, create(ints));
            remembered.put(key, copy);
        }
        return copy.texture;
    }

    long bytes() {
        return bytes;
    }

    /** A canvas that has recorded one keeps it. */
    void release() {
        if (bytes > 0) {
            made.forEach(Texture::close);
            made.clear();
            seen.clear();
            remembered.clear();
            bytes = 0;
        }
    }

    private Texture create(Rasters.Ints ints) {
        Texture texture = Texture.of(ints.pixels());
        made.add(texture);
        bytes += 1024 + 4L * ints.width() * ints.height();
        return texture;
    }

    private static boolean isSame(Rasters.Ints ints, int[] pixels) {
        // Rows that follow each other are compared as one.
        int length = ints.rowLength() == ints.width() ? pixels.length : ints.width();
        for (int at = 0, from = ints.offset(); at < pixels.length; at += length, from += ints.rowLength()) {
            if (!Arrays.equals(pixels, at, at + length, ints.array(), from, from + length)) {
                return false;
            }
        }
        return true;
    }
}
