package dev.gesso;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.function.Consumer;
import org.junit.jupiter.api.function.Executable;

/** Small frames and their pixels. */
final class Frames {
    static final int SIZE = 64;

    private Frames() {}

    /** Premultiplied ARGB, row by row. */
    static int[] pixels(Consumer<Canvas> painter) {
        try (Surface surface = Surface.create(SIZE, SIZE)) {
            surface.draw(painter);
            return pixels(surface);
        }
    }

    static int[] pixels(Surface surface) {
        int[] pixels = new int[surface.width() * surface.height()];
        surface.pixels().asIntBuffer().get(pixels);
        return pixels;
    }

    /** The area covered, in pixels. */
    static double ink(Consumer<Canvas> painter) {
        return Arrays.stream(pixels(painter)).map(pixel -> pixel >>> 24).sum() / 255.0;
    }

    static GessoException assertRefused(Status status, String words, Executable call) {
        GessoException error = assertThrows(GessoException.class, call);
        assertEquals(status, error.status(), error.getMessage());
        assertTrue(error.getMessage().contains(words), error.getMessage());
        return error;
    }
}
