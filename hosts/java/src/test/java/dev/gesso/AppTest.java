package dev.gesso;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class AppTest {
    @AutoClose
    private final Surface surface = Surface.create(256, 64);

    @AutoClose
    private final App app = App.embed(self -> self.openWindow("Test", 128, 32));

    private final Window window = app.windows().getFirst();

    private boolean tick() {
        return app.tick(window, surface, 0, 2);
    }

    @Test
    void everyEventArrivesAsItWasFed() {
        List<Event> fed = List.of(
                new PointerEvent(
                        1, PointerAction.PRESS, 1.5, 2.5, PointerButton.SECONDARY, 2, true, false, true, false),
                new WheelEvent(1, 1, 2, 3, 4, false, true, false, true),
                new KeyEvent(1, "Escape", true, false, false, true, false, false),
                new TextEvent(1, "😀\0ж"),
                new DropEvent(1, 3, 4, "/a b"),
                new FocusEvent(1, true),
                new BackendEvent(1, Backend.CPU, "why"),
                new CloseEvent(1));
        List<Event> seen = new ArrayList<>();
        window.intercept(KeyEvent.class, seen::add).on(Event.class, seen::add);
        assertEquals(List.of(fed.get(2)), fed.stream().filter(app::feed).toList());
        assertEquals(fed, seen);
        assertEquals("why", window.backend().reasons());
        assertFalse(window.isOpen());
    }

    @Test
    void aHandlerMayCloseTheArenaUnderATick() {
        var arena = java.lang.foreign.Arena.ofConfined();
        List<Throwable> errors = new ArrayList<>();
        app.onError(errors::add);
        window.onPaint((_, _) -> arena.close());
        try (Surface wrapped = Surface.wrap(
                arena.allocate(64 << 20).asByteBuffer(), 4096, 4096, 4 * 4096, PixelFormat.BGRA_PREMULTIPLIED)) {
            assertFalse(app.tick(window, wrapped, 0, 1));
        }
        assertEquals("surface: it was released", errors.getFirst().getMessage());
    }

    @Test
    void aVirtualThreadIsRefused() throws InterruptedException {
        List<Throwable> errors = new ArrayList<>();
        Thread.ofVirtual()
                .uncaughtExceptionHandler((_, error) -> errors.add(error))
                .start(() -> App.embed(_ -> {}))
                .join();
        assertEquals(IllegalStateException.class, errors.getFirst().getClass());
    }

    @Test
    void aFrameIsDrawnOnRequestAndOnlyWhereItChanged() {
        int[] color = {0xFFFF0000};
        window.onPaint((canvas, frame) -> {
            canvas.setColor(color[0]).fillRect(frame.width() - 4, 0, 4, 4);
            app.setClipboard("from a frame");
        });
        surface.trackDamage(true);
        assertEquals(List.of(true, false), List.of(tick(), tick()));
        assertEquals("from a frame", app.clipboard());
        color[0] = 0xFF0000FF;
        CompletableFuture.runAsync(window::requestFrame).join();
        assertTrue(tick());
        assertEquals(List.of(new PixelRect(192, 0, 64, 16)), surface.damage());
        assertEquals(List.of(0xFF0000FF, Colors.WHITE), List.of(surface.readPixel(248, 7), surface.readPixel(247, 7)));
    }

    @Test
    void exceptionsGoToTheErrorHandlerOrElseEndIt() {
        List<Throwable> errors = new ArrayList<>();
        StackOverflowError thrown = new StackOverflowError();
        app.onError(errors::add);
        window.onPaint((canvas, _) -> canvas.restore()).on(TextEvent.class, _ -> {
            throw thrown;
        });
        tick();
        app.feed(new TextEvent(1, "a"));
        assertTrue(errors.getFirst().getMessage().contains("(Restore)"));
        assertSame(thrown, errors.getLast());

        app.onError(null).onShutDown(errors::clear);
        assertSame(thrown, assertThrows(Error.class, () -> app.feed(new TextEvent(1, "a"))));
        assertEquals(List.of(), errors);
        assertEquals(
                Status.NOT_INITIALIZED,
                assertThrows(GessoException.class, this::tick).status());
    }

    @Test
    void anotherThreadIsRefused() {
        for (Runnable call : List.<Runnable>of(this::tick, window::close, app::clipboard)) {
            assertEquals(
                    Status.BUSY,
                    CompletableFuture.supplyAsync(() -> assertThrows(GessoException.class, call::run))
                            .join()
                            .status());
        }
        assertTrue(tick());
    }

    static final class NoDisplay {
        static void main() {
            try {
                App.run(app -> app.openWindow("Unseen", 9, 9));
            } catch (GessoException refusal) {
                IO.println(refusal.status() + " " + refusal.getMessage());
            }
        }
    }

    @Test
    void withNoDisplayTheEnginesLoopSaysSo() throws IOException, InterruptedException {
        assertEquals(
                "UNAVAILABLE there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set",
                Jvm.output(Jvm.start(NoDisplay.class, Jvm.SAME_LIBRARY)));
    }
}
