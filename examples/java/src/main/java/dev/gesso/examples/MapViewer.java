package dev.gesso.examples;

import dev.gesso.App;
import dev.gesso.Canvas;
import dev.gesso.Cursor;
import dev.gesso.FrameEvent;
import dev.gesso.KeyEvent;
import dev.gesso.PointerAction;
import dev.gesso.PointerButton;
import dev.gesso.PointerEvent;
import dev.gesso.WheelEvent;
import dev.gesso.Window;
import java.util.function.Consumer;

/** A window on a drawing. Dragging pans it, the wheel zooms it about the pointer, and Escape closes it. */
final class MapViewer {
    private static final double ZOOM_A_NOTCH = 1.25;

    private final Consumer<Canvas> drawing;
    private final Window window;
    private double left;
    private double top;
    private double zoom = 1;
    private PointerEvent last;

    MapViewer(App app, Consumer<Canvas> drawing, double width, double height) {
        this.drawing = drawing;
        window = app.openWindow("Gesso demo", width, height);
        window.onPaint(this::paint).on(PointerEvent.class, this::pan).on(WheelEvent.class, this::zoom);
        window.on(KeyEvent.class, key -> {
            if (key.key().equals("Escape")) {
                window.close();
            }
        });
        window.setCursor(Cursor.MOVE);
    }

    private void paint(Canvas canvas, FrameEvent frame) {
        drawing.accept(canvas.save().translate(left, top).scale(zoom));
        canvas.restore().setColor(0xD0212529).fillRoundRect(12, frame.height() - 44, 330, 32, 8);
        canvas.setColor(0xFFFFFFFF)
                .drawText(String.format("Drag to pan, scroll to zoom (%.0f%%)", 100 * zoom), 24, frame.height() - 23);
    }

    private void pan(PointerEvent pointer) {
        if (pointer.action() == PointerAction.MOVE && pointer.button() != PointerButton.NONE && last != null) {
            left += pointer.x() - last.x();
            top += pointer.y() - last.y();
            window.requestFrame();
        }
        last = pointer;
    }

    private void zoom(WheelEvent wheel) {
        double wanted = Math.clamp(zoom * Math.pow(ZOOM_A_NOTCH, -wheel.down()), 0.1, 1000);
        left = wheel.x() - (wheel.x() - left) * wanted / zoom;
        top = wheel.y() - (wheel.y() - top) * wanted / zoom;
        zoom = wanted;
        window.requestFrame();
    }
}
