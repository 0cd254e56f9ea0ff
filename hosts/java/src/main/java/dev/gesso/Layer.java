package dev.gesso;

import java.util.Objects;

/**
 * How a layer is put back, such as {@code Layer.PLAIN.withShadow(0, 4, 8, 0x60000000).withOpacity(0.9)}. It is
 * immutable. The color matrix applies first, then the blur, the shadow, any mask, and last the opacity and blend mode.
 * Lengths are in the units of the transform when the layer is saved.
 */
public final class Layer {
    /** No effect: what is drawn in it is only kept apart from what is below until it ends. */
    public static final Layer PLAIN = new Layer(new float[0], 0, new Shadow(0, 0, 0, 0), 1, BlendMode.SOURCE_OVER);

    private record Shadow(double x, double y, double sigma, int color) {}

    private final float[] colorMatrix;
    private final double blur;
    private final Shadow shadow;
    private final double opacity;
    private final BlendMode mode;

    private Layer(float[] colorMatrix, double blur, Shadow shadow, double opacity, BlendMode mode) {
        this.colorMatrix = colorMatrix;
        this.blur = blur;
        this.shadow = shadow;
        this.opacity = opacity;
        this.mode = Objects.requireNonNull(mode, "mode");
    }

    /**
     * This layer with 20 numbers, as in SVG's feColorMatrix: rows for red, green, blue and alpha, each with a factor for
     * those four and an offset. Colors are straight, from 0 to 1.
     */
    public Layer withColorMatrix(float... matrix) {
        return new Layer(matrix.clone(), blur, shadow, opacity, mode);
    }

    /** This layer with a Gaussian blur of standard deviation {@code sigma}. */
    public Layer withBlur(double sigma) {
        return new Layer(colorMatrix, sigma, shadow, opacity, mode);
    }

    /** This layer over a blurred copy of its shape in one color, moved by (x, y). */
    public Layer withShadow(double x, double y, double sigma, int color) {
        return new Layer(colorMatrix, blur, new Shadow(x, y, sigma, color), opacity, mode);
    }

    /** This layer with an opacity from 0 to 1. */
    public Layer withOpacity(double opacity) {
        return new Layer(colorMatrix, blur, shadow, opacity, mode);
    }

    /** This layer with another way of combining with what is below. */
    public Layer withBlendMode(BlendMode mode) {
        return new Layer(colorMatrix, blur, shadow, opacity, mode);
    }

    void record(Encoder encoder, double fade) {
        long matrix = encoder.list(colorMatrix, 0, colorMatrix.length, 1);
        encoder.saveLayer(matrix, blur, shadow.x, shadow.y, shadow.sigma, shadow.color, opacity * fade, mode.code);
    }
}
