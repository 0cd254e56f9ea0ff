package dev.gesso.awt;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.BitSet;
import java.util.Random;
import java.util.function.Consumer;
import javax.imageio.ImageIO;

/** Draws the same thing with Java2D and with Gesso. */
final class Oracle {
    static final int SIZE = 96;

    final BufferedImage expected;
    final BufferedImage actual;

    Oracle(int type, Consumer<Graphics2D> painter) {
        expected = background(type);
        actual = background(type);
        Graphics2D graphics = expected.createGraphics();
        painter.accept(graphics);
        graphics.dispose();
        GessoGraphics2D.paint(actual, painter);
    }

    Oracle(Consumer<Graphics2D> painter) {
        this(BufferedImage.TYPE_INT_RGB, painter);
    }

    static BufferedImage noise(int width, int height, int type) {
        BufferedImage image = new BufferedImage(width, height, type);
        image.setRGB(
                0, 0, width, height, new Random(1).ints((long) width * height).toArray(), 0, width);
        return image;
    }

    private static BufferedImage background(int type) {
        BufferedImage image = new BufferedImage(SIZE, SIZE, type);
        for (int i = 0; i < SIZE * SIZE; i++) {
            image.setRGB(i % SIZE, i / SIZE, 0xC0404080 + (i % SIZE << 16) + (i / SIZE << 8));
        }
        return image;
    }

    static void assertSame(String what, Consumer<Graphics2D> painter) {
        new Oracle(painter).assertSame(what, 2);
    }

    /** Every pixel is the same, but for the rounding of blends. */
    void assertSame(String what, int rounding) {
        check(what, 0, rounding, new BitSet());
    }

    void assertSameApartFrom(BitSet pixels, String what, int rounding) {
        check(what, 0, rounding, pixels);
    }

    /** The pixels around which Java2D's picture is not all one color. */
    BitSet edges() {
        BitSet edges = new BitSet();
        for (int i = 0; i < SIZE * SIZE; i++) {
            Rectangle around = new Rectangle(i % SIZE - 1, i / SIZE - 1, 3, 3).intersection(new Rectangle(SIZE, SIZE));
            int[] pixels = expected.getRGB(around.x, around.y, around.width, around.height, null, 0, around.width);
            int own = expected.getRGB(i % SIZE, i / SIZE);
            for (int pixel : pixels) {
                edges.set(i, edges.get(i) || pixel != own);
            }
        }
        return edges;
    }

    /** An edge may be shaded or stepped differently, so each pixel need only lie among Java2D's neighbors of it, and back. */
    void assertAlike(String what, int rounding) {
        check(what, 1, rounding, new BitSet());
    }

    private void check(String what, int reach, int rounding, BitSet skipped) {
        int worst = 0;
        int where = 0;
        for (int i = skipped.nextClearBit(0); i < SIZE * SIZE; i = skipped.nextClearBit(i + 1)) {
            int error = Math.max(outside(actual, expected, i, reach), outside(expected, actual, i, reach));
            where = error > worst ? i : where;
            worst = Math.max(worst, error);
        }
        if (worst > rounding) {
            save();
        }
        assertTrue(
                worst <= rounding,
                what + ": off by " + worst + " at " + where % SIZE + ", " + where / SIZE + "; see target/oracle.png");
    }

    private void save() {
        BufferedImage both = new BufferedImage(2 * SIZE, SIZE, BufferedImage.TYPE_INT_ARGB);
        both.getGraphics().drawImage(expected, 0, 0, null);
        both.getGraphics().drawImage(actual, SIZE, 0, null);
        try {
            ImageIO.write(both, "png", new File("target/oracle.png"));
        } catch (IOException failure) {
            throw new IllegalStateException(failure);
        }
    }

    /** How far a pixel is outside the range of those around it in the other image. */
    private static int outside(BufferedImage one, BufferedImage other, int at, int reach) {
        int x = at % SIZE;
        int y = at / SIZE;
        if (Math.min(x, y) < reach || Math.max(x, y) >= SIZE - reach) {
            return 0;
        }
        int own = one.getRGB(x, y);
        int[] around = other.getRGB(x - reach, y - reach, 2 * reach + 1, 2 * reach + 1, null, 0, 2 * reach + 1);
        int worst = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int least = 255;
            int most = 0;
            for (int pixel : around) {
                least = Math.min(least, channel(pixel, shift));
                most = Math.max(most, channel(pixel, shift));
            }
            worst = Math.max(worst, Math.max(least - channel(own, shift), channel(own, shift) - most));
        }
        return worst;
    }

    /** Premultiplied. */
    private static int channel(int pixel, int shift) {
        return shift == 24 ? pixel >>> 24 : ((pixel >> shift & 0xFF) * (pixel >>> 24) + 127) / 255;
    }
}
