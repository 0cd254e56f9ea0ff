package dev.gesso.bench;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Whether two engines drew the same thing. */
final class Pictures {
    /**
     * Engines sample edges differently, which moves single pixels a long way and the average of a block only a little.
     * This is a share of all the ink, so it finds a frame that is blank or lacks much, but not a few lost shapes.
     */
    private static final double MOST_DIFFERENCE = 0.2;

    /** Engines also choose how heavy text looks: Skia's dark text has a fifth less ink than its outlines. */
    private static final double MOST_TEXT_DIFFERENCE = 0.3;

    private static final int BLOCK = 4;

    private Pictures() {}

    /** Where shapes are far smaller than a pixel, engines thicken or drop them, so differences are only reported. */
    static double mostDifference(Scene scene) {
        return scene.placing().scale() < 0.1
                ? Double.POSITIVE_INFINITY
                : scene.isAllText() ? MOST_TEXT_DIFFERENCE : MOST_DIFFERENCE;
    }

    /** The difference between the sums of each block, as a share of how far {@code expected} is from the background. */
    static double difference(Scene scene, int[] expected, int[] actual) {
        int blocksAcross = scene.width() / BLOCK + 1;
        int[] sums = new int[3 * blocksAcross * (scene.height() / BLOCK + 1)];
        long ink = 0;
        for (int i = 0; i < expected.length; i++) {
            int block = i / scene.width() / BLOCK * blocksAcross + i % scene.width() / BLOCK;
            for (int channel = 0; channel < 3; channel++) {
                sums[3 * block + channel] += channel(expected[i], channel) - channel(actual[i], channel);
                ink += Math.abs(channel(expected[i], channel) - channel(scene.background(), channel));
            }
        }
        long difference = 0;
        for (int sum : sums) {
            difference += Math.abs(sum);
        }
        return (double) difference / ink;
    }

    static BufferedImage image(Scene scene, int[] pixels) {
        BufferedImage image = new BufferedImage(scene.width(), scene.height(), BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, scene.width(), scene.height(), pixels, 0, scene.width());
        return image;
    }

    static void write(Scene scene, int[] pixels, Path file) throws IOException {
        ImageIO.write(image(scene, pixels), "png", file.toFile());
    }

    private static int channel(int pixel, int index) {
        return pixel >> 8 * index & 0xFF;
    }
}
