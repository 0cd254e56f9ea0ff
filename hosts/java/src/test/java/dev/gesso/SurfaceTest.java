package dev.gesso;

import static dev.gesso.Frames.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class SurfaceTest {
    private static final PixelFormat FORMAT = PixelFormat.RGBA_PREMULTIPLIED;

    @Test
    void drawsOnlyInTheRowsOfABorrowedBuffer() {
        byte[] bytes = new byte[17];
        Arrays.fill(bytes, (byte) 7);
        ByteBuffer buffer = ByteBuffer.allocateDirect(bytes.length).put(bytes).position(3);
        try (Surface surface = Surface.wrap(buffer, 1, 2, 7, FORMAT)) {
            surface.draw(canvas -> canvas.clear(0x80402010));
        }
        buffer.get(0, bytes);
        assertArrayEquals(new byte[] {7, 7, 7, 0x20, 0x10, 8, -128, 7, 7, 7, 0x20, 0x10, 8, -128, 7, 7, 7}, bytes);
    }

    @Test
    void unfitTargetsAreRefused() {
        ByteBuffer direct = ByteBuffer.allocateDirect(64);
        assertRefused(
                Status.INVALID_ARGUMENT, "heap buffer", () -> Surface.wrap(ByteBuffer.allocate(64), 4, 4, 16, FORMAT));
        assertRefused(
                Status.INVALID_ARGUMENT, "read-only", () -> Surface.wrap(direct.asReadOnlyBuffer(), 4, 4, 16, FORMAT));
        assertRefused(
                Status.INVALID_ARGUMENT,
                "63 bytes are too few",
                () -> Surface.wrap(direct.limit(63), 4, 4, 16, FORMAT));
        assertRefused(Status.INVALID_ARGUMENT, "height: -1 is negative", () -> Surface.create(1, -1));
        assertRefused(Status.LIMIT_EXCEEDED, "32768", () -> Surface.create(32769, 1));
        assertRefused(Status.LIMIT_EXCEEDED, "ByteBuffer", () -> Surface.create(32768, 32768));
    }

    @Test
    void extremeSizesDraw() {
        for (int[] size : new int[][] {{32768, 1}, {16385, 16385}}) {
            try (Surface surface = Surface.create(size[0], size[1])) {
                surface.draw(canvas -> canvas.fillRect(size[0] - 1, size[1] - 1, 5, 5));
                assertEquals(Colors.BLACK, surface.readPixel(size[0] - 1, size[1] - 1));
            }
        }
        try (Surface empty = Surface.create(0, 0)) {
            assertEquals(
                    1,
                    empty.draw(canvas -> canvas.clear(0).fillCircle(Double.NaN, 0, 1))
                            .skippedShapes());
        }
    }

    @Test
    void aBadFrameNamesItsCallAndDrawsNothing() {
        try (Surface surface = Surface.create(2, 2)) {
            Canvas canvas = new Canvas().clear(Colors.WHITE).setStroke(-2);
            GessoException error =
                    assertRefused(Status.INVALID_ARGUMENT, "-2 is negative", () -> surface.submit(canvas));
            assertEquals("1 SetStroke width", error.recordIndex() + " " + error.recordName() + " " + error.fieldName());
            assertThrows(
                    ArithmeticException.class,
                    () -> surface.draw(lent -> {
                        lent.clear(Colors.WHITE);
                        throw new ArithmeticException();
                    }));
            assertEquals(0, surface.draw(lent -> {}).records());
            assertEquals(0, surface.readPixel(1, 1));
            assertEquals(1, surface.submit(canvas.clear(Colors.BLACK)).records());
        }
    }

    @Test
    @Timeout(60)
    void aSecondThreadIsToldThatTheSurfaceIsBusyAndKeepsItsFrame() {
        try (Surface surface = Surface.create(512, 512)) {
            AtomicInteger refusals = new AtomicInteger();
            Runnable contend = () -> {
                Canvas canvas = new Canvas().clear(Colors.WHITE);
                for (boolean isDrawn = false; refusals.get() < 100 || !isDrawn; ) {
                    try {
                        assertEquals(1, surface.submit(canvas).records());
                        canvas.clear(Colors.WHITE);
                        isDrawn = true;
                    } catch (GessoException error) {
                        assertEquals(Status.BUSY, error.status());
                        refusals.incrementAndGet();
                        isDrawn = false;
                    }
                }
            };
            CompletableFuture<Void> other = CompletableFuture.runAsync(contend);
            contend.run();
            other.join();
        }
    }

    @Test
    void imageIoReadsThePngBack(@TempDir java.nio.file.Path folder) throws IOException {
        for (PixelFormat format : PixelFormat.values()) {
            try (Surface surface = Surface.create(37, 21, format)) {
                surface.draw(canvas -> canvas.setColor(0x80E04010)
                        .fillCircle(18, 10, 9)
                        .setColor(0xFF1080F0)
                        .fillRect(2, 2, 9.5, 5));
                surface.writePng(folder.resolve("out.png"));
                BufferedImage image = ImageIO.read(folder.resolve("out.png").toFile());
                assertEquals(0xFF1080F0, image.getRGB(3, 3));
                for (int i = 0; i < 37 * 21; i++) {
                    assertEquals(surface.readPixel(i % 37, i / 37), image.getRGB(i % 37, i / 37), format.name());
                }
            }
        }
    }

    @Test
    void pngTextStaysText() throws IOException {
        try (Surface surface = Surface.create(1, 1)) {
            byte[] file = surface.encodePng(Map.of("Title", "Zürich 😀"));
            assertTrue(new String(file, StandardCharsets.UTF_8).contains("iTXtTitle\0\0\0\0\0Zürich 😀"));
            assertEquals(1, ImageIO.read(new ByteArrayInputStream(file)).getWidth());
        }
    }
}
