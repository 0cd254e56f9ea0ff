package dev.gesso.bench;

/** The benchmark's scenes of paints, clips, layers, effects and images. */
final class ImagingScenes {
    private ImagingScenes() {}

    /** Linear and radial by turns, and half of each translucent. */
    static void gradients(SceneWriter scene) {
        for (int i = 0; i < 1_000; i++) {
            int alpha = i % 4 < 2 ? 255 : 160;
            scene.add(
                    'G',
                    scene.color(alpha),
                    scene.between(0, 1760),
                    scene.between(0, 920),
                    scene.between(30, 160),
                    scene.between(30, 160),
                    i % 2,
                    Integer.toUnsignedLong(scene.color(alpha)));
        }
    }

    static void clips(SceneWriter scene) {
        for (int i = 0; i < 300; i++) {
            double x = scene.between(80, 1840);
            double y = scene.between(80, 1000);
            int path = scene.startPath();
            scene.blob(x, y, 80, 70, 9, 0.3);
            scene.add('K', 0, path);
            scene.add('R', scene.color(255), x - 110, y - 100, 220, 200);
            scatter(scene, x, y);
        }
    }

    /** Each is translucent, and blurred too if there is a sigma. */
    static void layers(SceneWriter scene, int count, double sigma) {
        for (int i = 0; i < count; i++) {
            double x = scene.between(80, 1840);
            double y = scene.between(80, 1000);
            scene.add(sigma == 0 ? 'Y' : 'U', scene.color(170), x - 90, y - 90, 180, 180, sigma);
            scene.add('Q', scene.color(255), x - 80, y - 60, 160, 120, 12);
            scatter(scene, x, y);
        }
    }

    /** A list of rows, each on its shadow. */
    static void shadows(SceneWriter scene, double sigma) {
        for (int i = 0; i < 60; i++) {
            double x = 40 + i % 3 * 620;
            double y = 20 + i / 3 * 52;
            scene.add('H', 0x60000000, x, y + 3, 590, 40, 8, sigma);
            scene.add('Q', 0xFFECEFF4, x, y, 590, 40, 8);
        }
    }

    /** Photographs at about their own size. */
    static void rotated(SceneWriter scene) {
        for (int i = 0; i < 6; i++) {
            double side = Images.PHOTO_SIDE * scene.between(1, 1.1);
            scene.add('J', 0, 400 + i % 3 * 560, 300 + i / 3 * 480, side, side, scene.between(-1, 1));
        }
    }

    static void shrunk(SceneWriter scene) {
        for (int i = 0; i < 60; i++) {
            double side = scene.between(100, 180);
            scene.add('J', 0, 100 + i % 10 * 190, 92 + i / 10 * 178, side, side, 0);
        }
    }

    static void sprites(SceneWriter scene, boolean onWholePixels) {
        for (int i = 0; i < 5_000; i++) {
            double x = scene.between(0, 1856);
            double y = scene.between(0, 1016);
            scene.add('I', 0, onWholePixels ? Math.floor(x) : x, onWholePixels ? Math.floor(y) : y);
        }
    }

    /** Ends the clip or layer with some discs around (x, y). */
    private static void scatter(SceneWriter scene, double x, double y) {
        for (int i = 0; i < 6; i++) {
            scene.add(
                    'C',
                    scene.color(200),
                    x + scene.between(-60, 60),
                    y + scene.between(-60, 60),
                    scene.between(8, 28));
        }
        scene.add('E', 0);
    }
}
