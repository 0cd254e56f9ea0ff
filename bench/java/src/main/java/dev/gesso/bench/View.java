package dev.gesso.bench;

import java.awt.geom.AffineTransform;
import java.util.Locale;

/** A way to look at any scene of 1920x1080: at another size, angle or place. */
enum View {
    PLAIN(1920, 1080, 1, 0, 0),
    THUMBNAIL(64, 64, 1 / 30.0, 0, 0),
    HUGE(7680, 4320, 4, 0, 0),
    TURNED(1920, 1080, 1, 0.3, 0),
    ZOOMED(1920, 1080, 8, 0, 0),
    ASIDE(1920, 1080, 1, 0, 0.5);

    private final String lines;

    View(int width, int height, double scale, double radians, double pan) {
        AffineTransform view = AffineTransform.getTranslateInstance(width * (0.5 + pan), height * (0.5 + pan));
        view.rotate(radians);
        view.scale(scale, scale);
        view.translate(-960, -540);
        lines = "W 0 %d %d%nV 0 %s %s %s %s%n"
                .formatted(width, height, view.getTranslateX(), view.getTranslateY(), radians, scale);
    }

    String nameOf(String scene) {
        return this == PLAIN ? scene : scene + "-" + name().toLowerCase(Locale.ROOT);
    }

    String applyTo(String scene) {
        return this == PLAIN ? scene : scene + "\n" + lines;
    }
}
