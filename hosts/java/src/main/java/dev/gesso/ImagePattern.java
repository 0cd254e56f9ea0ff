package dev.gesso;

import java.util.Objects;

/** A texture as a paint. The canvas's sampling and tint apply to it. */
public final class ImagePattern extends Paint {
    private final Texture texture;
    private final Spread across;
    private final Spread down;
    private final double[] matrix;

    private ImagePattern(Texture texture, Spread across, Spread down, double[] matrix) {
        this.texture = Objects.requireNonNull(texture, "texture");
        this.across = Objects.requireNonNull(across, "across");
        this.down = Objects.requireNonNull(down, "down");
        this.matrix = matrix;
    }

    /** The texture repeated both ways, with a corner at the origin. */
    public static ImagePattern of(Texture texture) {
        return new ImagePattern(texture, Spread.REPEAT, Spread.REPEAT, IDENTITY);
    }

    /** This pattern with something else past its edges. */
    public ImagePattern withSpread(Spread across, Spread down) {
        return new ImagePattern(texture, across, down, matrix);
    }

    /** This pattern under a transform of its own, which takes (x, y) to (a x + c y + e, b x + d y + f). */
    public ImagePattern withTransform(double a, double b, double c, double d, double e, double f) {
        return new ImagePattern(texture, across, down, new double[] {a, b, c, d, e, f});
    }

    @Override
    void record(Recording recording) {
        double[] m = matrix;
        recording.encoder.setPattern(
                recording.retain(texture), across.code, down.code, m[0], m[1], m[2], m[3], m[4], m[5]);
    }
}
