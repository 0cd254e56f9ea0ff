package dev.gesso.awt;

import dev.gesso.Sampling;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Composite;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.Paint;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.font.FontRenderContext;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.Map;

/** The half of a context that only keeps state. A Java2D context holds the parts of it that have intricate rules. */
abstract class GraphicsState extends Graphics2D {
    private static final BufferedImage NOWHERE = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
    private static final Stroke USUAL_STROKE = new BasicStroke();

    final Recorder recorder;

    Paint paint = Color.WHITE;
    Stroke stroke = USUAL_STROKE;
    Composite composite = AlphaComposite.SrcOver;

    /** Null in paint mode. */
    Color xorColor;

    Space space = Space.IDENTITY;
    boolean antialias;
    boolean isPure;

    // It has the transform, clip, hints and font.
    private final Graphics2D model;
    private Color color = Color.WHITE;
    private Color background = Color.BLACK;
    private Fit clipFit = Fit.EXACT;

    // Each is worked out at its first use after a change.
    private Clip clip;
    private Sampling sampling;

    GraphicsState(Recorder recorder) {
        this.recorder = recorder;
        model = NOWHERE.createGraphics();
    }

    /** A copy of {@code from} that draws with {@code recorder}. */
    GraphicsState(GraphicsState from, Recorder recorder) {
        this.recorder = recorder;
        model = (Graphics2D) from.model.create();
        paint = from.paint;
        stroke = from.stroke;
        composite = from.composite;
        xorColor = from.xorColor;
        space = from.space;
        antialias = from.antialias;
        isPure = from.isPure;
        color = from.color;
        background = from.background;
        clipFit = from.clipFit;
        clip = recorder == from.recorder ? from.clip : null;
    }

    final Clip deviceClip() {
        if (clip == null) {
            model.setTransform(Space.IDENTITY.transform);
            clip = Clip.of(model.getClip(), recorder.bounds, clipFit);
            model.setTransform(space.transform);
        }
        return clip;
    }

    final Sampling sampling() {
        if (sampling == null) {
            Object hint = model.getRenderingHint(RenderingHints.KEY_INTERPOLATION);
            boolean wantsQuality =
                    model.getRenderingHint(RenderingHints.KEY_RENDERING) == RenderingHints.VALUE_RENDER_QUALITY;
            boolean isSmooth =
                    hint == null ? wantsQuality : hint != RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR;
            sampling = hint == RenderingHints.VALUE_INTERPOLATION_BICUBIC
                    ? Sampling.BICUBIC
                    : isSmooth ? Sampling.BILINEAR : Sampling.NEAREST;
        }
        return sampling;
    }

    private void transformChanged() {
        space = new Space(model.getTransform());
    }

    /** The hint at this moment decides how the clip is fitted to pixels. */
    private void clipChanged() {
        clip = null;
        clipFit = isPure ? Fit.EXACT : Fit.QUARTER;
    }

    private void hintsChanged() {
        antialias = model.getRenderingHint(RenderingHints.KEY_ANTIALIASING) == RenderingHints.VALUE_ANTIALIAS_ON;
        isPure = model.getRenderingHint(RenderingHints.KEY_STROKE_CONTROL) == RenderingHints.VALUE_STROKE_PURE;
        sampling = null;
    }

    @Override
    public final void translate(int x, int y) {
        model.translate(x, y);
        transformChanged();
    }

    @Override
    public final void translate(double x, double y) {
        model.translate(x, y);
        transformChanged();
    }

    @Override
    public final void rotate(double radians) {
        model.rotate(radians);
        transformChanged();
    }

    @Override
    public final void rotate(double radians, double x, double y) {
        model.rotate(radians, x, y);
        transformChanged();
    }

    @Override
    public final void scale(double x, double y) {
        model.scale(x, y);
        transformChanged();
    }

    @Override
    public final void shear(double x, double y) {
        model.shear(x, y);
        transformChanged();
    }

    @Override
    public final void transform(AffineTransform transform) {
        model.transform(transform);
        transformChanged();
    }

    @Override
    public final void setTransform(AffineTransform transform) {
        model.setTransform(transform);
        transformChanged();
    }

    @Override
    public final void clip(Shape shape) {
        model.clip(shape);
        clipChanged();
    }

    @Override
    public final void setClip(Shape shape) {
        model.setClip(shape);
        clipChanged();
    }

    @Override
    public final void clipRect(int x, int y, int width, int height) {
        model.clipRect(x, y, width, height);
        clipChanged();
    }

    @Override
    public final void setClip(int x, int y, int width, int height) {
        model.setClip(x, y, width, height);
        clipChanged();
    }

    @Override
    public final void setRenderingHint(RenderingHints.Key key, Object value) {
        model.setRenderingHint(key, value);
        hintsChanged();
    }

    @Override
    public final void setRenderingHints(Map<?, ?> hints) {
        model.setRenderingHints(hints);
        hintsChanged();
    }

    @Override
    public final void addRenderingHints(Map<?, ?> hints) {
        model.addRenderingHints(hints);
        hintsChanged();
    }

    @Override
    public final void setFont(Font font) {
        model.setFont(font);
    }

    @Override
    public final AffineTransform getTransform() {
        return model.getTransform();
    }

    @Override
    public final Shape getClip() {
        return model.getClip();
    }

    @Override
    public final Rectangle getClipBounds() {
        return model.getClipBounds();
    }

    @Override
    public final Object getRenderingHint(RenderingHints.Key key) {
        return model.getRenderingHint(key);
    }

    @Override
    public final RenderingHints getRenderingHints() {
        return model.getRenderingHints();
    }

    @Override
    public final Font getFont() {
        return model.getFont();
    }

    @Override
    public final FontMetrics getFontMetrics(Font font) {
        return model.getFontMetrics(font);
    }

    @Override
    public final FontRenderContext getFontRenderContext() {
        return model.getFontRenderContext();
    }

    @Override
    public final Color getColor() {
        return color;
    }

    @Override
    public final Color getBackground() {
        return background;
    }

    @Override
    public final Paint getPaint() {
        return paint;
    }

    @Override
    public final Stroke getStroke() {
        return stroke;
    }

    @Override
    public final Composite getComposite() {
        return composite;
    }

    @Override
    public final void setColor(Color wanted) {
        if (wanted != null) {
            color = wanted;
            paint = wanted;
        }
    }

    @Override
    public final void setPaint(Paint wanted) {
        if (wanted instanceof Color plain) {
            setColor(plain);
        } else if (wanted != null) {
            paint = wanted;
        }
    }

    @Override
    public final void setBackground(Color wanted) {
        background = wanted;
    }

    @Override
    public final void setStroke(Stroke wanted) {
        if (wanted == null) {
            throw new IllegalArgumentException("null Stroke");
        }
        stroke = wanted;
    }

    @Override
    public final void setComposite(Composite wanted) {
        if (wanted == null) {
            throw new IllegalArgumentException("null Composite");
        }
        composite = wanted;
        xorColor = wanted instanceof XorMode mode ? mode.color() : null;
    }

    @Override
    public final void setPaintMode() {
        setComposite(AlphaComposite.SrcOver);
    }

    @Override
    public final void setXORMode(Color other) {
        if (other == null) {
            throw new IllegalArgumentException("null XORColor");
        }
        setComposite(new XorMode(other));
    }

    @Override
    public final boolean hit(Rectangle box, Shape shape, boolean onStroke) {
        model.setStroke(stroke);
        return model.hit(box, shape, onStroke);
    }

    @Override
    public final GraphicsConfiguration getDeviceConfiguration() {
        Graphics2D real = (recorder.image == null ? NOWHERE : recorder.image).createGraphics();
        GraphicsConfiguration device = real.getDeviceConfiguration();
        real.dispose();
        return device;
    }
}
