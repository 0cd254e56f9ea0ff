package dev.gesso.bench;

import dev.gesso.Colors;
import dev.gesso.examples.Counties;
import java.io.IOException;
import java.util.List;

/** The benchmark's scenes of solid fills and strokes. */
final class ShapeScenes {
    private ShapeScenes() {}

    static void rects(SceneWriter scene) {
        for (int i = 0; i < 50_000; i++) {
            scene.add(
                    'R',
                    scene.color(128),
                    scene.between(0, 1880),
                    scene.between(0, 1040),
                    scene.between(4, 40),
                    scene.between(4, 40));
        }
    }

    static void chart(SceneWriter scene) {
        for (int series = 0; series < 8; series++) {
            scene.add('S', scene.color(255), walk(scene, 10_000, 100 + 125 * series, 7), 1.5, 0);
        }
        for (int i = 0; i < 20_000; i++) {
            scene.add('C', scene.color(180), scene.between(10, 1910), scene.between(10, 1070), 3);
        }
    }

    static void map(SceneWriter scene) throws IOException {
        List<Counties.County> counties = Counties.load();
        for (Counties.County county : counties) {
            int path = scene.startPath();
            for (List<double[]> ring : county.rings()) {
                for (int i = 0; i < ring.size(); i++) {
                    scene.step(i == 0 ? 'M' : 'L', 140 + 1.75 * ring.get(i)[0], 1.75 * ring.get(i)[1]);
                }
                scene.step('Z');
            }
            scene.add('F', scene.color(255), path);
        }
        for (int path = 0; path < counties.size(); path++) {
            scene.add('S', 0xFF303030, path, 0.75, 0);
        }
    }

    /** Like an illustration: a few large curved shapes under many small ones, some with outlines. */
    static void art(SceneWriter scene) {
        for (int i = 0; i < 200; i++) {
            double size = 420 / Math.sqrt(i + 1.0);
            int path = scene.startPath();
            scene.blob(
                    scene.between(400, 1520),
                    scene.between(250, 830),
                    size * scene.between(0.5, 1.5),
                    size,
                    6 + scene.random.nextInt(20),
                    0.4);
            scene.add('F', scene.color(255), path);
            if (i % 3 == 0) {
                scene.add('S', Colors.BLACK, path, scene.between(0.5, 4), 1);
            }
        }
    }

    /** Like a page of text as outlines: each letter is a ring with a stem. */
    static void glyphs(SceneWriter scene) {
        for (int i = 0; i < 4_000; i++) {
            double x = 40 + i % 100 * 18.3;
            double y = 30 + i / 100 * 26;
            int path = scene.startPath();
            scene.blob(x, y, 6, 7, 8, 0.1);
            scene.blob(x, y, -3.5, 5, 6, 0.1);
            scene.step('M', x + 6.8, y - 14);
            scene.step('L', x + 8.6, y - 14);
            scene.step('L', x + 8.6, y + 7);
            scene.step('L', x + 6.8, y + 7);
            scene.step('Z');
            scene.add('F', Colors.BLACK, path);
        }
    }

    static void panels(SceneWriter scene) {
        for (int i = 0; i < 12; i++) {
            scene.add('Q', 0xFFECEFF4, 16 + i % 4 * 476, 16 + i / 4 * 354, 460, 338, 12);
        }
        for (int i = 0; i < 480; i++) {
            double x = 24 + i % 20 * 94.4;
            double y = 24 + i / 20 * 43;
            scene.add('Q', scene.color(255), x, y, 84, 28, 8);
            scene.add('B', 0xFF4C566A, x + 0.5, y + 0.5, 83, 27, 7.5);
        }
    }

    /** Like the edges of a graph. */
    static void lines(SceneWriter scene) {
        for (int i = 0; i < 20_000; i++) {
            double x = scene.between(0, 1920);
            double y = scene.between(0, 1080);
            scene.add('L', scene.color(200), x, y, x + scene.between(-40, 40), y + scene.between(-40, 40), 1.5);
        }
    }

    static void dashes(SceneWriter scene) {
        for (int series = 0; series < 100; series++) {
            scene.add('D', scene.color(255), walk(scene, 200, 20 + 10.4 * series, 4), 2, 6, 4);
        }
    }

    static void noise(SceneWriter scene, double width) {
        scene.add('S', Colors.BLACK, walk(scene, 100_000, 540, 20), width, 0);
    }

    /** A thumbnail, where the cost of starting a frame shows. */
    static void sparkline(SceneWriter scene) {
        scene.add('W', 0, 160, 48);
        scene.add('Q', 0xFFECEFF4, 1, 1, 148, 38, 6);
        int path = scene.startPath();
        for (int i = 0; i < 30; i++) {
            scene.step(i == 0 ? 'M' : 'L', 5 + 4.7 * i, scene.between(8, 32));
        }
        scene.add('S', 0xFF1C7ED6, path, 1.5, 0);
        scene.add('C', 0xFFE8590C, 141, 20, 3);
    }

    /** A large buffer that is nearly all background. */
    static void few(SceneWriter scene) {
        for (int i = 0; i < 10; i++) {
            scene.add('C', scene.color(200), scene.between(0, 1920), scene.between(0, 1080), scene.between(10, 60));
        }
    }

    private static int walk(SceneWriter scene, int points, double level, double stride) {
        int path = scene.startPath();
        double offset = 0;
        for (int i = 0; i < points; i++) {
            offset = 0.95 * offset + stride * scene.random.nextGaussian();
            scene.step(i == 0 ? 'M' : 'L', 10 + 1900.0 * i / points, level + offset);
        }
        return path;
    }
}
