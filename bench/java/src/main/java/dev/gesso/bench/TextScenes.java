package dev.gesso.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;

/** The benchmark's scenes with text. */
final class TextScenes {
    /** Beside the scenes. */
    static final String FONT = "font.ttf";

    private static final String[] SYLLABLES =
            "the an ing or ti es ra ve lo w ex qui ff ly de a mo st Un gh by ck".split(" ");

    private TextScenes() {}

    static void copyFont(Path folder) throws IOException {
        Files.write(
                folder.resolve(FONT), Files.readAllBytes(Path.of(System.getenv("GESSO_TEST_FONTS"), "DejaVuSans.ttf")));
    }

    /** Made-up words, about as long as those of English. */
    static String words(Random random, int length) {
        StringBuilder text = new StringBuilder();
        while (text.length() < length) {
            text.append(SYLLABLES[random.nextInt(SYLLABLES.length)]).append(random.nextInt(5) < 2 ? " " : "");
        }
        return text.toString().strip();
    }

    static void page(SceneWriter scene) {
        for (int line = 0; line < 58; line++) {
            scene.addText(0xFF101010, 12, 20 + 18 * line, 14, words(scene.random, 240));
        }
    }

    /** Panels of labeled chips, each with an icon. */
    static void ui(SceneWriter scene) {
        ShapeScenes.panels(scene);
        for (int i = 0; i < 480; i++) {
            double x = 24 + i % 20 * 94.4;
            double y = 24 + i / 20 * 43;
            scene.addText(0xFF101010, x + 24, y + 18, 12, words(scene.random, 6));
            if (i % 4 == 0) {
                int path = scene.startPath();
                scene.blob(x + 12, y + 14, 7, 7, 9, 0.4);
                scene.add('F', 0xFFFFFFFF, path);
            }
        }
    }
}
