package dev.gesso;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class QuadsTest {
    private static final int ID = 0xFFFFFF;
    private static final int[] IMAGE = {Quads.IMAGE | ID << 8};
    private static final float[] UNIT = {0, 0, 1, 1};
    private static final float[] WHITE = {1, 1, 1, 1};

    @AutoClose
    private final Surface surface = Surface.create(1, 1);

    @AutoClose
    private final Quads quads = new Quads();

    @Test
    void anIdShowsItsLatestUploadOnEitherRenderer() {
        for (Backend backend : List.of(Backend.CPU, Backend.VULKAN)) {
            surface.setBackend(backend);
            for (int color : new int[] {0xFF112233, 0xFF445566}) {
                quads.upload(ID, Pixels.of(new int[] {color}, 1, 1));
                quads.present(surface, IMAGE, UNIT, WHITE, UNIT);
                assertEquals(color, surface.readPixel(0, 0));
            }
        }
        quads.release(ID);
        assertEquals("kinds", refusedField(IMAGE, UNIT, UNIT));
    }

    @Test
    void badArraysAreNamed() {
        assertEquals("kinds", refusedField(null, UNIT, UNIT));
        assertEquals("kinds", refusedField(new int[0], UNIT, UNIT));
        assertEquals("geometry", refusedField(IMAGE, null, UNIT));
        assertEquals("uvs", refusedField(IMAGE, UNIT, new float[5]));
    }

    private String refusedField(int[] kinds, float[] geometry, float[] uvs) {
        return assertThrows(GessoException.class, () -> quads.present(surface, kinds, geometry, WHITE, uvs))
                .fieldName();
    }
}
