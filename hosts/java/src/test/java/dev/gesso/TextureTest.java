package dev.gesso;

import static dev.gesso.Frames.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class TextureTest {
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;
    private static final int BLUE = 0xFF0000FF;

    private static Pixels row(int... colors) {
        return Pixels.of(colors, colors.length, 1);
    }

    private static void assertRow(Consumer<Canvas> painter, int... expected) {
        assertArrayEquals(expected, Arrays.copyOf(Frames.pixels(painter), expected.length));
    }

    @Test
    void pixelsComeFromArraysAndBuffersWithAnyStride() {
        int[] expected = {0x04010203, 0x08050607};
        byte[] bytes = {9, 1, 2, 3, 4, 9, 5, 6, 7, 8};
        for (ByteBuffer buffer : new ByteBuffer[] {
            ByteBuffer.wrap(bytes), ByteBuffer.allocateDirect(10).put(bytes)
        }) {
            assertArrayEquals(
                    expected,
                    Texture.of(Pixels.of(buffer.position(1), 1, 2, 5, PixelFormat.RGBA_STRAIGHT))
                            .readPixels());
        }
        int[] ints = {9, expected[0], 9, 9, expected[1]};
        assertArrayEquals(
                expected,
                Texture.of(Pixels.of(ints, 1, 1, 2, 3, PixelFormat.BGRA_STRAIGHT))
                        .readPixels());
        assertRefused(Status.INVALID_ARGUMENT, "too few", () -> Texture.of(Pixels.of(ints, 2, 3)));
    }

    @Test
    void eachDrawShowsThePixelsOfItsMomentAndNothingIsLeft() {
        Texture texture = Texture.of(row(RED, RED));
        long first = texture.current().handle.value;
        assertRow(
                canvas -> {
                    canvas.drawImage(texture, 0, 0);
                    texture.upload(1, 0, row(GREEN));
                    canvas.drawImage(texture, 2, 0);
                    assertEquals(2, texture.revision());
                    texture.close();
                },
                RED,
                RED,
                RED,
                GREEN);
        assertEquals(Layout.STATUS_INVALID_HANDLE, Native.nativeBytes(first, new byte[Long.BYTES]));
        assertThrows(IllegalStateException.class, () -> texture.upload(row(RED, RED)));
    }

    @Test
    void everyWayOfDrawingTakesItsArguments() {
        Texture flag = Texture.of(row(RED, GREEN, BLUE));
        assertRow(canvas -> canvas.setSampling(Sampling.NEAREST).drawImage(flag, 1, 0, 6, 1), 0, RED, RED, GREEN);
        assertRow(canvas -> canvas.drawImage(flag, 2, 0, 1, 1, 1, 0, 2, 1), 0, BLUE, BLUE, 0);
        assertRow(canvas -> canvas.drawImageUv(flag, 1, 0, 0, 1, 0, 0, 3, 1), BLUE, GREEN, RED);
        assertRow(canvas -> canvas.drawNinePatch(flag, 1, 0, 1, 1, 0, 0, 4, 1), RED, GREEN, GREEN, BLUE);
        assertRow(canvas -> canvas.setTint(0xFF800000).drawImage(flag, 0, 0), 0xFF800000, Colors.BLACK);
        float[] sprites = {2, 0, 1, 1, 0, 0, 1, 1, 0, 0, 0, 2, 1, 1, 0, 2, 1, (float) Math.PI};
        assertRow(
                canvas -> canvas.drawSprites(flag, sprites, new int[] {0xFF000080, Colors.WHITE}),
                0xFF000080,
                GREEN,
                RED);
    }

    @Test
    void pngFilesCrossToImageIoAndBack() throws IOException {
        int[] colors = new Random(1).ints(31 * 17).toArray();
        BufferedImage image = ImageIO.read(
                new ByteArrayInputStream(Texture.of(Pixels.of(colors, 31, 17)).encodePng()));
        assertArrayEquals(colors, image.getRGB(0, 0, 31, 17, null, 0, 31));
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(image, "png", file);
        assertArrayEquals(colors, Texture.decode(file.toByteArray()).readPixels());
        assertRefused(Status.BAD_IMAGE, "cut short", () -> Texture.decode(Arrays.copyOf(file.toByteArray(), 900)));
    }

    @Test
    void everyFormatIsWrittenAndRead() {
        try (Surface surface = Surface.create(16, 16)) {
            surface.draw(canvas -> canvas.clear(0xFF808080));
            for (ImageFormat format : ImageFormat.values()) {
                byte[] file = surface.snapshot().encode(format);
                String mark = switch (format) {
                    case PNG -> "PNG";
                    case JPEG -> "JFIF";
                    case WEBP -> "VP8 ";
                    case WEBP_LOSSLESS -> "VP8L";
                };
                assertTrue(new String(file, 0, 16, StandardCharsets.ISO_8859_1).contains(mark), mark);
                assertEquals(0xFF808080, Texture.decode(file).readPixel(8, 8));
            }
        }
    }

    @Test
    void statsTellOfTheCacheAndItsBudget() {
        long usual = Gesso.stats().cacheBudget();
        try (Texture texture = Texture.of(row(RED, GREEN, BLUE))) {
            Frames.pixels(canvas -> canvas.drawImage(texture, 0, 0));
            assertEquals(1, Gesso.stats().lastRecords());
            assertTrue(Gesso.stats().cacheBytes() > 0);
            Gesso.setCacheBudget(0);
            assertEquals(0, Gesso.stats().cacheBytes());
        } finally {
            Gesso.setCacheBudget(usual);
        }
    }
}
