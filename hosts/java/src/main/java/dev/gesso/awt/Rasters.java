package dev.gesso.awt;

import dev.gesso.Canvas;
import dev.gesso.PixelFormat;
import dev.gesso.Pixels;
import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBufferInt;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.awt.image.SinglePixelPackedSampleModel;
import java.awt.image.WritableRaster;

/** Getting at the pixels of images. */
final class Rasters {
    private Rasters() {}

    /** Part of an image's own array, whose rows start {@code rowLength} apart. */
    record Ints(int[] array, int offset, int width, int height, int rowLength, PixelFormat format) {
        Pixels pixels() {
            return Pixels.of(array, offset, width, height, rowLength, format);
        }

        Ints as(PixelFormat other) {
            return new Ints(array, offset, width, height, rowLength, other);
        }

        Ints part(Rectangle area) {
            return new Ints(array, offset + area.y * rowLength + area.x, area.width, area.height, rowLength, format);
        }
    }

    /** Null unless the engine knows the image's format. */
    static Ints intsOf(BufferedImage image) {
        PixelFormat format = switch (image.getType()) {
            case BufferedImage.TYPE_INT_ARGB -> PixelFormat.BGRA_STRAIGHT;
            case BufferedImage.TYPE_INT_ARGB_PRE -> PixelFormat.BGRA_PREMULTIPLIED;
            case BufferedImage.TYPE_INT_RGB -> PixelFormat.BGRA_OPAQUE;
            case BufferedImage.TYPE_INT_BGR -> PixelFormat.RGBA_OPAQUE;
            default -> null;
        };
        WritableRaster raster = image.getRaster();
        if (format == null
                || !(raster.getDataBuffer() instanceof DataBufferInt buffer)
                || !(raster.getSampleModel() instanceof SinglePixelPackedSampleModel model)) {
            return null;
        }
        int offset = buffer.getOffset()
                + model.getOffset(-raster.getSampleModelTranslateX(), -raster.getSampleModelTranslateY());
        return new Ints(
                buffer.getData(), offset, image.getWidth(), image.getHeight(), model.getScanlineStride(), format);
    }

    /** Part of any image in another type, converted as Java2D does. */
    static BufferedImage converted(Image image, Rectangle area, int type) {
        BufferedImage copy = new BufferedImage(area.width, area.height, type);
        copy(image, area, copy);
        return copy;
    }

    static void copy(Image from, Rectangle area, BufferedImage to) {
        Graphics2D graphics = to.createGraphics();
        graphics.setComposite(AlphaComposite.Src);
        graphics.drawImage(from, -area.x, -area.y, null);
        graphics.dispose();
    }

    static BufferedImage imageOf(ColorModel model, Raster raster, int width, int height) {
        WritableRaster copy = model.createCompatibleWritableRaster(width, height);
        copy.setRect(-raster.getMinX(), -raster.getMinY(), raster);
        return new BufferedImage(model, copy, model.isAlphaPremultiplied(), null);
    }

    static Rectangle boundsOf(BufferedImage image) {
        return new Rectangle(image.getWidth(), image.getHeight());
    }

    /** Draws a canvas on an image of any type. Pixels that it does not change keep all their bits. */
    static void drawOn(BufferedImage image, Canvas canvas, int threads, boolean endsFrame) {
        Ints own = intsOf(image);
        if (own != null) {
            canvas.drawOn(own.pixels(), threads, endsFrame);
            return;
        }
        Rectangle all = boundsOf(image);
        BufferedImage copy = converted(
                image,
                all,
                image.getColorModel().hasAlpha() ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        Ints drawn = intsOf(copy);
        int[] before = drawn.array.clone();
        canvas.drawOn(drawn.pixels(), threads, endsFrame);
        ColorModel model = image.getColorModel();
        BufferedImage result = new BufferedImage(
                model, image.getRaster().createCompatibleWritableRaster(), model.isAlphaPremultiplied(), null);
        if (model instanceof IndexColorModel) {
            // Copying would dither.
            result.setRGB(0, 0, all.width, all.height, drawn.array, 0, all.width);
        } else {
            copy(copy, all, result);
        }
        Object row = result.getRaster().getDataElements(0, 0, all.width, 1, null);
        for (int y = 0; y < all.height; y++) {
            int start = y * all.width;
            int x = 0;
            while (x < all.width) {
                int first = x;
                while (x < all.width && before[start + x] != drawn.array[start + x]) {
                    x++;
                }
                if (x > first) {
                    image.getRaster()
                            .setDataElements(
                                    first,
                                    y,
                                    x - first,
                                    1,
                                    result.getRaster().getDataElements(first, y, x - first, 1, row));
                }
                x++;
            }
        }
    }
}
