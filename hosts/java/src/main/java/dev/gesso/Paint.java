package dev.gesso;

/**
 * What fills and strokes are colored with, when that is not one color. It is immutable and needs no closing. It is
 * placed by the transform that is current when each shape is drawn.
 */
public abstract sealed class Paint permits Gradient, ImagePattern {
    static final double[] IDENTITY = {1, 0, 0, 1, 0, 0};

    Paint() {}

    abstract void record(Recording recording);
}
