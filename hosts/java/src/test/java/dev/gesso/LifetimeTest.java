package dev.gesso;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class LifetimeTest {

    private static final String SQUARE = "M0 0H4V4H0Z";

    private static boolean isLive(long handle) {
        return Native.nativeBytes(handle, new byte[Long.BYTES]) == Layout.STATUS_OK;
    }

    @Test
    void closingTwiceOrInAnyOrderIsHarmless() {
        Surface surface = Surface.create(4, 4);
        Path path = Path.fromSvg(SQUARE);
        surface.draw(canvas -> canvas.fillPath(path));
        surface.close();
        surface.close();
        path.close();
        path.close();
        assertThrows(IllegalStateException.class, () -> surface.draw(canvas -> {}));
        assertThrows(IllegalStateException.class, surface::pixels);
        assertThrows(IllegalStateException.class, () -> new Canvas().fillPath(path));
    }

    @Test
    void aPathClosedAfterItsDrawLastsUntilTheFrameAndNoLonger() {
        Canvas canvas = new Canvas();
        long handle;
        try (Path path = Path.fromSvg(SQUARE)) {
            handle = path.current().handle.value;
            canvas.fillPath(path).fillPath(path);
        }
        assertTrue(isLive(handle));
        try (Surface surface = Surface.create(4, 4)) {
            surface.submit(canvas);
            assertEquals(Colors.BLACK, surface.readPixel(1, 1));
        }
        assertFalse(isLive(handle));
    }

    @Test
    void aPixelViewOutlivesItsSurface() {
        IntBuffer view;
        try (Surface surface = Surface.create(2048, 2048)) {
            surface.draw(canvas -> canvas.clear(0xFF123456));
            view = surface.pixels()
                    .slice(4096, 4096)
                    .order(surface.pixels().order())
                    .asIntBuffer();
        }
        for (int i = 0; i < 3; i++) {
            System.gc();
            LockSupport.parkNanos(20_000_000);
            assertEquals(0xFF123456, view.get(1000));
        }
    }

    @Test
    void aLentCanvasCannotReachALaterFrame() {
        Canvas[] kept = new Canvas[1];
        try (Surface surface = Surface.create(1, 1)) {
            surface.draw(canvas -> kept[0] = canvas);
        }
        assertThrows(IllegalStateException.class, () -> kept[0].clear(0));
    }

    static final class DropsResources {
        public static void main(String[] args) {
            Thread collector = new Thread(() -> {
                while (true) {
                    System.gc();
                    LockSupport.parkNanos(10_000_000);
                }
            });
            collector.setDaemon(true);
            collector.start();
            int[] first = null;
            int different = 0;
            Surface surface = Surface.wrap(ByteBuffer.allocateDirect(256), 8, 8, 32, PixelFormat.BGRA_PREMULTIPLIED);
            for (int frame = 0; frame < 100_000; frame++) {
                surface.draw(canvas -> canvas.clear(0)
                        .fillPath(new PathBuilder().circle(4, 4, 3).build())
                        .drawImage(Texture.of(Pixels.of(new int[] {0xFF123456}, 1, 1)), 0, 0));
                int[] pixels = Frames.pixels(surface);
                first = first == null ? pixels : first;
                different += Arrays.equals(first, pixels) ? 0 : 1;
            }
            System.out.println(Integer.toHexString(first[0]) + " " + Integer.toHexString(first[36]) + " " + different);
        }
    }

    @Test
    void framesOfUnreferencedResourcesSurviveForcedCollections() throws Exception {
        assertEquals("ff123456 ff000000 0", Jvm.output(Jvm.start(DropsResources.class, Jvm.SAME_LIBRARY)));
    }

    static final class DropsSurfaces {
        public static void main(String[] args) throws IOException {
            Pixels pixels = Pixels.of(new int[1024 * 1024], 1024, 1024);
            for (int i = 0; i < 5_000; i++) {
                Surface.create(1024, 1024).draw(canvas -> canvas.drawImage(Texture.of(pixels), 0, -992));
            }
            String status = Files.readString(Paths.get("/proc/self/status"));
            System.out.println(Long.parseLong(status.replaceAll("(?s).*VmHWM:\\s*(\\d+).*", "$1")) / 1024);
        }
    }

    @Test
    void memoryLevelsOffWhenNothingIsClosed() throws Exception {
        int peakMegabytes =
                Integer.parseInt(Jvm.output(Jvm.start(DropsSurfaces.class, Jvm.SAME_LIBRARY, "-Xms4g", "-Xmx4g")));
        assertTrue(peakMegabytes < 1024, peakMegabytes + " MB");
    }
}
