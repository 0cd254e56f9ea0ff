package dev.gesso.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.gesso.App;
import dev.gesso.Colors;
import dev.gesso.PointerAction;
import dev.gesso.PointerButton;
import dev.gesso.PointerEvent;
import dev.gesso.Surface;
import dev.gesso.WheelEvent;
import java.util.List;
import org.junit.jupiter.api.Test;

class MapViewerTest {
    private static PointerEvent pointer(PointerAction action, double x) {
        return new PointerEvent(1, action, x, 0, PointerButton.PRIMARY, 1, false, false, false, false);
    }

    @Test
    void draggingPansAndTheWheelZoomsAboutThePointer() {
        try (Surface surface = Surface.create(100, 100);
                App app = App.embed(self -> new MapViewer(self, canvas -> canvas.fillRect(0, 0, 8, 8), 100, 100))) {
            List.of(
                            pointer(PointerAction.PRESS, 5),
                            pointer(PointerAction.MOVE, 45),
                            new WheelEvent(1, 48, 0, 0, -1, false, false, false, false))
                    .forEach(app::feed);
            app.tick(app.windows().getFirst(), surface, 0, 1);
            assertEquals(
                    List.of(Colors.WHITE, Colors.BLACK, Colors.BLACK, Colors.WHITE),
                    List.of(37, 38, 47, 48).stream()
                            .map(x -> surface.readPixel(x, 9))
                            .toList());
        }
    }
}
