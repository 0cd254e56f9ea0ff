package dev.gesso;

/** A color is an int, 0xAARRGGBB, with straight alpha: the same as {@code java.awt.Color.getRGB()} gives. */
public final class Colors {
    public static final int TRANSPARENT = 0;
    public static final int BLACK = 0xFF000000;
    public static final int WHITE = 0xFFFFFFFF;

    private Colors() {}

    /** An opaque color. Each channel is held between 0 and 255. */
    public static int rgb(int red, int green, int blue) {
        return BLACK | clamped(red) << 16 | clamped(green) << 8 | clamped(blue);
    }

    /** The color with another alpha, from 0 to 1. */
    public static int withAlpha(int color, double alpha) {
        return clamped((int) (alpha * 255 + 0.5)) << 24 | color & 0xFFFFFF;
    }

    private static int clamped(int channel) {
        return Math.max(0, Math.min(channel, 255));
    }
}
