package dev.gesso;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gesso.awt.GessoGraphics2D;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CaptureTest {
    /** Draws enough for several automatic flushes on an image that has pixels already. */
    static final class LongDrawing {
        public static void main(String[] args) throws IOException {
            BufferedImage image = new BufferedImage(90, 60, BufferedImage.TYPE_INT_ARGB);
            image.setRGB(89, 59, 0x80123456);
            GessoGraphics2D.paint(image, g -> {
                for (int i = 0; i < 400_000; i++) {
                    g.setColor(new Color(i));
                    g.fillRect(i / 5000, 0, 1, 9);
                }
                g.drawString("Captured", 5, 30);
                g.drawImage(image, 0, 32, 45, 20, Color.RED, null);
            });
            GessoGraphics2D.writePng(image, Path.of("drawn.png"));
        }
    }

    @Test
    void automaticFlushesDoNotEndAFrame(@TempDir Path folder) throws IOException, InterruptedException {
        ProcessBuilder drawing =
                Jvm.builder(LongDrawing.class, "-Djava.awt.headless=true").directory(folder.toFile());
        drawing.environment().putAll(System.getenv());
        drawing.environment().put("GESSO_CAPTURE", "a.gesso");
        Jvm.output(drawing.start());

        String gesso = Path.of("../../build/release/bin/gesso").toAbsolutePath().toString();
        String said = Jvm.output(new ProcessBuilder(gesso, "replay", "a.gesso", "--png", "replayed.png")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start());
        assertTrue(said.contains("frame 1 of 1"), said);
        assertArrayEquals(
                Files.readAllBytes(folder.resolve("drawn.png")), Files.readAllBytes(folder.resolve("replayed.png")));
    }
}
