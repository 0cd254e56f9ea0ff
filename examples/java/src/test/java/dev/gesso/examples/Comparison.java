package dev.gesso.examples;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gesso.awt.GessoGraphics2D;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import javax.imageio.ImageIO;

/** Draws with Java2D and with Gesso, and saves both pictures and their difference in target/NAME.png. */
final class Comparison {
    // Java2D samples coverage on 8 rows of a pixel, which is up to 16 off at each of a thin line's two edges.
    private static final int EDGE_NOISE = 32;
    private static final int ROUNDING = 4;

    /** Something that draws. */
    interface Painter {
        void paint(Graphics2D graphics) throws IOException;
    }

    private Comparison() {}

    /** A pixel may differ by rounding, or on an edge, lie among the other picture's pixels around it. */
    static void assertAlike(String name, int width, int height, int type, Painter painter) throws IOException {
        BufferedImage expected = new BufferedImage(width, height, type);
        BufferedImage actual = new BufferedImage(width, height, type);
        for (Graphics2D graphics : new Graphics2D[] {expected.createGraphics(), GessoGraphics2D.create(actual)}) {
            painter.paint(graphics);
            graphics.dispose();
        }
        BufferedImage sheet = new BufferedImage(3 * width, height, BufferedImage.TYPE_INT_RGB);
        sheet.getGraphics().drawImage(expected, 0, 0, null);
        sheet.getGraphics().drawImage(actual, width, 0, null);
        int wrong = 0;
        for (int y = 1; y < height - 1; y++) {
            for (int x = 1; x < width - 1; x++) {
                int[] theirs = expected.getRGB(x - 1, y - 1, 3, 3, null, 0, 3);
                int[] ours = actual.getRGB(x - 1, y - 1, 3, 3, null, 0, 3);
                boolean fits = fitsAmong(ours[4], theirs) && fitsAmong(theirs[4], ours);
                wrong += fits ? 0 : 1;
                sheet.setRGB(
                        2 * width + x,
                        y,
                        fits ? 0x010101 * Math.abs(channel(ours[4], 8) - channel(theirs[4], 8)) : 0xFF0000);
            }
        }
        ImageIO.write(sheet, "png", new File("target/" + name + ".png"));
        assertTrue(
                Arrays.stream(expected.getRGB(0, 0, width, height, null, 0, width))
                                .distinct()
                                .count()
                        > 20,
                name + " is blank");
        assertTrue(wrong == 0, wrong + " pixels differ; see target/" + name + ".png");
    }

    private static boolean fitsAmong(int pixel, int[] around) {
        for (int shift = 0; shift < 32; shift += 8) {
            int least = 255;
            int most = 0;
            for (int other : around) {
                least = Math.min(least, channel(other, shift));
                most = Math.max(most, channel(other, shift));
            }
            int slack = most - least > ROUNDING ? EDGE_NOISE : ROUNDING;
            if (channel(pixel, shift) < least - slack || channel(pixel, shift) > most + slack) {
                return false;
            }
        }
        return true;
    }

    /** Premultiplied. */
    private static int channel(int pixel, int shift) {
        return shift == 24 ? pixel >>> 24 : ((pixel >> shift & 0xFF) * (pixel >>> 24) + 127) / 255;
    }
}
