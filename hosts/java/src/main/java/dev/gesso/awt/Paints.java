package dev.gesso.awt;

import dev.gesso.Gradient;
import dev.gesso.ImagePattern;
import dev.gesso.Spread;
import dev.gesso.Texture;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.LinearGradientPaint;
import java.awt.MultipleGradientPaint;
import java.awt.Paint;
import java.awt.PaintContext;
import java.awt.RadialGradientPaint;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;

/** From Java2D's paints to Gesso's. Each takes a transform from user space to the space that the shape is recorded in. */
final class Paints {
    private static final int LINEAR_STEPS = 16;

    private Paints() {}

    /** Null if the paint is not one of Java2D's own gradients. */
    static Gradient gradient(Paint paint, AffineTransform placing) {
        AffineTransform m = new AffineTransform(placing);
        Gradient gradient;
        if (paint.getClass() == GradientPaint.class) {
            GradientPaint two = (GradientPaint) paint;
            gradient = linear(
                            two.getPoint1(),
                            two.getPoint2(),
                            two.getColor1().getRGB(),
                            two.getColor2().getRGB())
                    .withSpread(two.isCyclic() ? Spread.REFLECT : Spread.PAD);
        } else if (paint instanceof MultipleGradientPaint many) {
            m.concatenate(many.getTransform());
            gradient = ofMany(many);
        } else {
            return null;
        }
        return gradient.withTransform(
                m.getScaleX(), m.getShearY(), m.getShearX(), m.getScaleY(), m.getTranslateX(), m.getTranslateY());
    }

    /** The texture is stretched over {@code anchor}, and repeats. */
    static ImagePattern pattern(Texture texture, Rectangle2D anchor, AffineTransform placing) {
        AffineTransform m = new AffineTransform(placing);
        m.translate(anchor.getX(), anchor.getY());
        m.scale(anchor.getWidth() / texture.width(), anchor.getHeight() / texture.height());
        return ImagePattern.of(texture)
                .withTransform(
                        m.getScaleX(),
                        m.getShearY(),
                        m.getShearX(),
                        m.getScaleY(),
                        m.getTranslateX(),
                        m.getTranslateY());
    }

    /** Asks a paint of the user's own for the pixels of {@code area}. */
    static BufferedImage evaluate(
            Paint paint, Rectangle area, Rectangle2D userBounds, AffineTransform transform, RenderingHints hints) {
        // Contexts are written for tiles of about this size, which is what Java2D asks for.
        final int tile = 32;
        PaintContext context = paint.createContext(
                ColorModel.getRGBdefault(), new Rectangle(area), userBounds, new AffineTransform(transform), hints);
        try {
            ColorModel model = context.getColorModel();
            WritableRaster all = model.createCompatibleWritableRaster(area.width, area.height);
            for (int y = 0; y < area.height; y += tile) {
                for (int x = 0; x < area.width; x += tile) {
                    int width = Math.min(tile, area.width - x);
                    int height = Math.min(tile, area.height - y);
                    Raster part = context.getRaster(area.x + x, area.y + y, width, height);
                    all.setDataElements(
                            x,
                            y,
                            width,
                            height,
                            part.getDataElements(part.getMinX(), part.getMinY(), width, height, null));
                }
            }
            return new BufferedImage(model, all, model.isAlphaPremultiplied(), null);
        } finally {
            context.dispose();
        }
    }

    /** Between two points that are the same, Java2D paints the first color. */
    private static Gradient linear(Point2D from, Point2D to, int... colors) {
        return from.equals(to)
                ? Gradient.linear(0, 0, 1, 0, colors[0])
                : Gradient.linear(from.getX(), from.getY(), to.getX(), to.getY(), colors);
    }

    private static Gradient ofMany(MultipleGradientPaint paint) {
        Color[] stops = paint.getColors();
        float[] fractions = paint.getFractions();
        // The engine blends in sRGB, so a blend in linear light is given in short steps.
        int steps = paint.getColorSpace() == MultipleGradientPaint.ColorSpaceType.LINEAR_RGB ? LINEAR_STEPS : 1;
        int[] colors = new int[(stops.length - 1) * steps + 1];
        double[] offsets = new double[colors.length];
        for (int i = 0; i < colors.length; i++) {
            int stop = i / steps;
            boolean isStop = i % steps == 0;
            double share = (1 - Math.cos(Math.PI * (i % steps) / steps)) / 2;
            colors[i] = isStop
                    ? stops[stop].getRGB()
                    : blendInLinearLight(stops[stop].getRGB(), stops[stop + 1].getRGB(), share);
            offsets[i] = isStop ? fractions[stop] : fractions[stop] + share * (fractions[stop + 1] - fractions[stop]);
        }
        Gradient gradient = paint instanceof LinearGradientPaint line
                ? linear(line.getStartPoint(), line.getEndPoint(), colors)
                : radial((RadialGradientPaint) paint, colors);
        return gradient.withOffsets(offsets)
                .withSpread(
                        switch (paint.getCycleMethod()) {
                            case NO_CYCLE -> Spread.PAD;
                            case REFLECT -> Spread.REFLECT;
                            case REPEAT -> Spread.REPEAT;
                        });
    }

    /** Java2D keeps the focus just inside the circle. */
    private static Gradient radial(RadialGradientPaint paint, int[] colors) {
        Point2D center = paint.getCenterPoint();
        Point2D focus = paint.getFocusPoint();
        double pull = Math.min(1, Math.sqrt(0.99) * paint.getRadius() / center.distance(focus));
        return Gradient.twoCircles(
                center.getX() + pull * (focus.getX() - center.getX()),
                center.getY() + pull * (focus.getY() - center.getY()),
                0,
                center.getX(),
                center.getY(),
                paint.getRadius(),
                colors);
    }

    private static int blendInLinearLight(int from, int to, double share) {
        int color = (int) Math.round((from >>> 24) + share * ((to >>> 24) - (from >>> 24))) << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            double light = (1 - share) * lightOf(from >> shift & 0xFF) + share * lightOf(to >> shift & 0xFF);
            color |= (int) Math.round(
                            255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * Math.pow(light, 1 / 2.4) - 0.055))
                    << shift;
        }
        return color;
    }

    private static double lightOf(int level) {
        return level <= 10 ? level / 255.0 / 12.92 : Math.pow((level / 255.0 + 0.055) / 1.055, 2.4);
    }
}
