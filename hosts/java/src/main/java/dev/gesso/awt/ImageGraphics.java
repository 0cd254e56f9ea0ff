package dev.gesso.awt;

import dev.gesso.BlendMode;
import dev.gesso.Canvas;
import dev.gesso.Layer;
import dev.gesso.Sampling;
import dev.gesso.Texture;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.BufferedImageOp;
import java.awt.image.ImageObserver;
import java.awt.image.MultiResolutionImage;
import java.awt.image.RenderedImage;
import java.awt.image.renderable.RenderContext;
import java.awt.image.renderable.RenderableImage;

/** The part of a context that draws images. Each draw shows the pixels that the image has at that moment. */
abstract class ImageGraphics extends TextGraphics {
    private static final int MATRIX_COLUMNS = 5;
    private static final int FILTER_REACH = 4;

    ImageGraphics(Recorder recorder) {
        super(recorder);
    }

    ImageGraphics(GraphicsState from, Recorder recorder) {
        super(from, recorder);
    }

    @Override
    public final boolean drawImage(Image image, int x, int y, ImageObserver observer) {
        return drawImage(image, x, y, null, observer);
    }

    @Override
    public final boolean drawImage(Image image, int x, int y, Color background, ImageObserver observer) {
        Point2D by = loopShift(sampling() == Sampling.NEAREST);
        return image == null
                || draw(
                        image,
                        null,
                        AffineTransform.getTranslateInstance(x + by.getX(), y + by.getY()),
                        background,
                        observer);
    }

    @Override
    public final boolean drawImage(Image image, int x, int y, int width, int height, ImageObserver observer) {
        return drawImage(image, x, y, width, height, null, observer);
    }

    @Override
    public final boolean drawImage(
            Image image, int x, int y, int width, int height, Color background, ImageObserver observer) {
        return image == null
                || (isLoaded(image, observer)
                        && drawImage(
                                image,
                                x,
                                y,
                                x + width,
                                y + height,
                                0,
                                0,
                                image.getWidth(observer),
                                image.getHeight(observer),
                                background,
                                observer));
    }

    @Override
    public final boolean drawImage(
            Image image,
            int dx1,
            int dy1,
            int dx2,
            int dy2,
            int sx1,
            int sy1,
            int sx2,
            int sy2,
            ImageObserver observer) {
        return drawImage(image, dx1, dy1, dx2, dy2, sx1, sy1, sx2, sy2, null, observer);
    }

    @Override
    public final boolean drawImage(
            Image image,
            int dx1,
            int dy1,
            int dx2,
            int dy2,
            int sx1,
            int sy1,
            int sx2,
            int sy2,
            Color background,
            ImageObserver observer) {
        if (image == null || sx1 == sx2 || sy1 == sy2) {
            return true;
        }
        double scaleX = ((double) dx2 - dx1) / ((double) sx2 - sx1);
        double scaleY = ((double) dy2 - dy1) / ((double) sy2 - sy1);
        Rectangle2D source = new Rectangle2D.Double();
        source.setFrameFromDiagonal(sx1, sy1, sx2, sy2);
        return draw(
                image,
                source,
                new AffineTransform(scaleX, 0, 0, scaleY, dx1 - sx1 * scaleX, dy1 - sy1 * scaleY),
                background,
                observer);
    }

    @Override
    public final boolean drawImage(Image image, AffineTransform transform, ImageObserver observer) {
        return image == null
                || draw(image, null, transform == null ? Space.IDENTITY.transform : transform, null, observer);
    }

    @Override
    public final void drawImage(BufferedImage image, BufferedImageOp filter, int x, int y) {
        prepareToRead(image);
        drawImage(image == null || filter == null ? image : filter.filter(image, null), x, y, null);
    }

    @Override
    public final void drawRenderedImage(RenderedImage image, AffineTransform transform) {
        if (image instanceof BufferedImage buffered) {
            drawImage(buffered, transform, null);
        } else if (image != null) {
            AffineTransform placing = new AffineTransform(transform == null ? Space.IDENTITY.transform : transform);
            placing.translate(image.getMinX(), image.getMinY());
            drawImage(
                    Rasters.imageOf(image.getColorModel(), image.getData(), image.getWidth(), image.getHeight()),
                    placing,
                    null);
        }
    }

    @Override
    public final void drawRenderableImage(RenderableImage image, AffineTransform transform) {
        AffineTransform back = Space.inverse(space.transform);
        if (image != null && back != null) {
            AffineTransform toPixels = getTransform();
            toPixels.concatenate(transform);
            drawRenderedImage(image.createRendering(new RenderContext(toPixels, getRenderingHints())), back);
        }
    }

    @Override
    public final void copyArea(int x, int y, int width, int height, int dx, int dy) {
        Canvas canvas = width > 0 && height > 0 ? begin(false) : null;
        if (canvas != null) {
            recorder.expect(width * space.scale, height * space.scale);
            if (xorColor == null && !(composite instanceof AlphaComposite)) {
                recorder.setBlending(BlendMode.COPY, 1);
            }
            Space.concat(canvas.save(), space.transform);
            canvas.copyArea(x, y, width, height, dx, dy);
            AffineTransform back = xorColor == null ? null : Space.inverse(space.transform);
            if (back != null) {
                // The mode's own color is flipped too, wherever a pixel was copied.
                Rectangle2D read = back.createTransformedShape(recorder.bounds)
                        .getBounds2D()
                        .createIntersection(new Rectangle(x, y, width, height));
                canvas.setColor(xorColor.getRGB() | 0xFF000000)
                        .fillRect(
                                read.getX() + dx,
                                read.getY() + dy,
                                Math.max(read.getWidth(), 0),
                                Math.max(read.getHeight(), 0));
            }
            canvas.restore();
        }
    }

    /** Drawing an image of the toolkit's is what starts it loading, and what tells whether it has. */
    private static boolean isLoaded(Image image, ImageObserver observer) {
        if (image instanceof BufferedImage) {
            return true;
        }
        Graphics2D graphics = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB).createGraphics();
        boolean isWhole = graphics.drawImage(image, 0, 0, observer);
        graphics.dispose();
        return isWhole;
    }

    /** {@code source} is null for the whole image. {@code placing} takes the image's pixels to user space. */
    private boolean draw(
            Image image, Rectangle2D source, AffineTransform placing, Color background, ImageObserver observer) {
        if (!isLoaded(image, observer)) {
            return false;
        }
        int width = image.getWidth(observer);
        int height = image.getHeight(observer);
        Rectangle2D part =
                source == null ? new Rectangle(width, height) : source.createIntersection(new Rectangle(width, height));
        if (part.isEmpty()) {
            return true;
        }
        Image chosen = image;
        AffineTransform own = placing;
        if (image instanceof MultiResolutionImage variants && space.scale * new Space(placing).scale > 0) {
            double scale = space.scale * new Space(placing).scale;
            chosen = variants.getResolutionVariant(width * scale, height * scale);
            if (!isLoaded(chosen, observer)) {
                return false;
            }
            double across = (double) chosen.getWidth(observer) / width;
            double down = (double) chosen.getHeight(observer) / height;
            part = new Rectangle2D.Double(
                            part.getX() * across, part.getY() * down, part.getWidth() * across, part.getHeight() * down)
                    .createIntersection(new Rectangle(chosen.getWidth(observer), chosen.getHeight(observer)));
            own = new AffineTransform(placing);
            own.scale(1 / across, 1 / down);
        }
        Rectangle shown = shownPart(part.getBounds(), own);
        if (!shown.isEmpty()) {
            prepareToRead(chosen);
            drawPart(chosen, shown, own, background);
        }
        return true;
    }

    /** Each draw copies or compares its pixels, so of a large image it takes only those that can reach the clip. */
    private Rectangle shownPart(Rectangle part, AffineTransform placing) {
        if ((long) part.width * part.height <= Textures.SMALL_PIXELS) {
            return part;
        }
        AffineTransform toPixels = getTransform();
        toPixels.concatenate(placing);
        AffineTransform back = Space.inverse(toPixels);
        Rectangle reach = new Rectangle(deviceClip().bounds());
        reach.grow(FILTER_REACH, FILTER_REACH);
        return back == null
                ? new Rectangle()
                : Clip.around(back.createTransformedShape(reach).getBounds2D(), part);
    }

    private void drawPart(Image image, Rectangle part, AffineTransform placing, Color background) {
        if (xorColor == null && !(composite instanceof AlphaComposite)) {
            Shape covered = placing.createTransformedShape(part);
            drawInSteps(
                    covered.getBounds2D(),
                    graphics -> ((ImageGraphics) graphics).drawPart(image, part, placing, background),
                    graphics -> {
                        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
                        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
                        graphics.fill(covered);
                    });
            return;
        }
        AffineTransform m = new AffineTransform(space.transform);
        m.concatenate(placing);
        m.translate(part.x, part.y);
        boolean isMoved = (m.getType() & ~AffineTransform.TYPE_TRANSLATION) == 0;
        Canvas canvas = begin(antialias && isMoved && sampling() == Sampling.BILINEAR);
        if (canvas == null) {
            return;
        }
        double width = part.width * Math.abs(m.getScaleX()) + part.height * Math.abs(m.getShearX());
        double height = part.width * Math.abs(m.getShearY()) + part.height * Math.abs(m.getScaleY());
        // All of it is within its own size of any corner.
        if (!recorder.mayShow(m.getTranslateX() - width, m.getTranslateY() - height, 2 * width, 2 * height)) {
            return;
        }
        recorder.setSampling(sampling());
        recorder.expect(width, height);
        Texture texture = background == null
                ? texture(image, part)
                : texture(onBackground(image, part, background), new Rectangle(part.width, part.height));
        if (isMoved && sampling() == Sampling.NEAREST) {
            m.setToTranslation(Math.ceil(m.getTranslateX() - 0.5), Math.ceil(m.getTranslateY() - 0.5));
        }
        place(canvas, texture, m, isMoved);
        if (xorColor != null) {
            // The mode's own color is flipped too, wherever the image's was.
            float[] matrix = new float[4 * MATRIX_COLUMNS];
            float[] channels = xorColor.getRGBColorComponents(null);
            for (int row = 0; row < channels.length; row++) {
                matrix[(row + 1) * MATRIX_COLUMNS - 1] = channels[row];
            }
            matrix[matrix.length - 2] = 1;
            place(canvas.saveLayer(Layer.PLAIN.withColorMatrix(matrix)), texture, m, isMoved)
                    .restore();
        }
    }

    private static Canvas place(Canvas canvas, Texture texture, AffineTransform m, boolean isMoved) {
        if (isMoved) {
            return canvas.drawImage(texture, m.getTranslateX(), m.getTranslateY());
        }
        Space.concat(canvas.save(), m);
        return canvas.drawImage(texture, 0, 0).restore();
    }

    private static BufferedImage onBackground(Image image, Rectangle part, Color background) {
        BufferedImage both = new BufferedImage(part.width, part.height, BufferedImage.TYPE_INT_ARGB_PRE);
        ImageGraphics graphics = GessoGraphics2D.create(both);
        graphics.setColor(background);
        graphics.fillRect(0, 0, part.width, part.height);
        graphics.drawPart(image, part, AffineTransform.getTranslateInstance(-part.x, -part.y), null);
        graphics.recorder.flush();
        return both;
    }
}
