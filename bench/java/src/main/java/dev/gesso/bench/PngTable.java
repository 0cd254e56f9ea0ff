package dev.gesso.bench;

import dev.gesso.Pixels;
import dev.gesso.Texture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import javax.imageio.ImageIO;

/** Times the PNG encoders of Gesso and ImageIO, each with its defaults, on the scenes' pictures. */
final class PngTable {
    private final StringBuilder text = new StringBuilder("""

            Encoding each picture as PNG: milliseconds, and kilobytes.

            | scene | Gesso | ImageIO | lead | Gesso's size | ImageIO's size |
            |---|---|---|---|---|---|
            """);

    void addRow(Scene scene, int[] pixels, int rounds) throws IOException {
        ImageIO.setUseCache(false);
        BufferedImage image = Pictures.image(scene, pixels);
        ByteArrayOutputStream theirs = new ByteArrayOutputStream();
        byte[] ours = {};
        long[][] nanos = new long[2][rounds];
        try (Texture texture = Texture.of(Pixels.of(pixels, scene.width(), scene.height()))) {
            for (int round = 0; round < rounds; round++) {
                theirs.reset();
                long start = System.nanoTime();
                ours = texture.encodePng();
                nanos[0][round] = System.nanoTime() - start;
                ImageIO.write(image, "png", theirs);
                nanos[1][round] = System.nanoTime() - start - nanos[0][round];
            }
        }
        double[] millis = Arrays.stream(nanos)
                .mapToDouble(times -> Arrays.stream(times).sorted().toArray()[rounds / 2] / 1e6)
                .toArray();
        text.append(String.format(
                Locale.ROOT,
                "| %s | %.3g | %.3g | %.1fx | %.0f | %.0f |%n",
                scene.name(),
                millis[0],
                millis[1],
                millis[1] / millis[0],
                ours.length / 1e3,
                theirs.size() / 1e3));
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
