package dev.gesso.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.gesso.Colors;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoTest {
    @Test
    void everyCountyIsRead() throws IOException {
        assertEquals(3142, Counties.load().size());
    }

    @Test
    void kansasIsLandAndTheGulfIsNot(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("demo.png");
        Demo.main(new String[] {"--png", file.toString()});
        BufferedImage image = ImageIO.read(file.toFile());
        assertNotEquals(Colors.WHITE, image.getRGB(650, 420));
        assertEquals(Colors.WHITE, image.getRGB(850, 740));
    }
}
