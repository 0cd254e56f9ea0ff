package dev.gesso.bench;

import dev.gesso.Font;
import dev.gesso.ParagraphBuilder;
import dev.gesso.TextStyle;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.ToIntFunction;
import org.jetbrains.skia.FontMgr;
import org.jetbrains.skia.paragraph.FontCollection;
import org.jetbrains.skia.paragraph.ParagraphStyle;
import org.jetbrains.skia.paragraph.TypefaceFontProvider;

/** Times laying out text that was not seen before, beside Skia's paragraph module. */
final class LayoutTable {
    private static final int WIDTH = 400;
    private static final int SIZE = 14;
    private static final int PARAGRAPHS = 1_000;

    private final Random random = new Random(1);
    private final TextStyle style;
    private final FontCollection skiaFonts = new FontCollection();
    private final ParagraphStyle skiaStyle = new ParagraphStyle();

    LayoutTable(Path font) {
        style = TextStyle.of(Font.read(font), SIZE);
        TypefaceFontProvider provider = new TypefaceFontProvider();
        provider.registerTypeface(FontMgr.Companion.getDefault().makeFromFile(font.toString(), 0), "bench");
        skiaFonts.setAssetFontManager(provider);
        var skiaText = new org.jetbrains.skia.paragraph.TextStyle().setFontFamily("bench");
        try {
            // Kotlin has two setters of this name, which Java cannot tell apart.
            skiaText.getClass().getMethod("setFontSize", float.class).invoke(skiaText, SIZE);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException(failure);
        }
        skiaStyle.setTextStyle(skiaText);
    }

    void print(int rounds) {
        System.out.printf("%nLaying out %d new paragraphs from Java: milliseconds.%n%n", PARAGRAPHS);
        System.out.println("| characters in each | Gesso | Skia | lead | lines: Gesso, Skia |\n|---|---|---|---|---|");
        for (int length : new int[] {20, 300}) {
            int[] lines = new int[2];
            List<String> texts = new ArrayList<>(Collections.nCopies(PARAGRAPHS, ""));
            double[] medians = Turns.medians(2, 3, rounds, engine -> {
                if (engine == 0) {
                    texts.replaceAll(earlier -> TextScenes.words(random, length));
                }
                ToIntFunction<String> layOut = engine == 0 ? this::byGesso : this::bySkia;
                long start = System.nanoTime();
                lines[engine] = texts.stream().mapToInt(layOut).sum();
                return (System.nanoTime() - start) / 1e6;
            });
            System.out.printf(
                    Locale.ROOT,
                    "| %d | %.3g | %.3g | %.1fx | %d, %d |%n",
                    length,
                    medians[0],
                    medians[1],
                    medians[1] / medians[0],
                    lines[0],
                    lines[1]);
        }
        printLongTexts();
    }

    private void printLongTexts() {
        System.out.println("\nOne long paragraph: nanoseconds a character.\n");
        System.out.println("| characters | words | no spaces | Arabic | Japanese | Thai |\n|---|---|---|---|---|---|");
        for (int length = 100_000; length <= 10_000_000; length *= 10) {
            String words = TextScenes.words(random, length);
            System.out.printf(Locale.ROOT, "| %,d |", length);
            for (String text : List.of(
                    words,
                    words.replace(' ', 'e'),
                    repeated("السلام عليكم 12 ", length),
                    repeated("今日は良い天気です。", length),
                    repeated("ภาษาไทยง่ายนิดเดียว", length))) {
                long start = System.nanoTime();
                byGesso(text);
                System.out.printf(Locale.ROOT, " %d |", (System.nanoTime() - start) / text.length());
            }
            System.out.println();
        }
    }

    private static String repeated(String phrase, int length) {
        return phrase.repeat(length / phrase.length());
    }

    private int byGesso(String text) {
        try (var paragraph =
                new ParagraphBuilder(style).add(text).maxWidth(WIDTH).build()) {
            return paragraph.metrics().lineCount();
        }
    }

    private int bySkia(String text) {
        try (var builder = new org.jetbrains.skia.paragraph.ParagraphBuilder(skiaStyle, skiaFonts);
                var paragraph = builder.addText(text).build()) {
            return paragraph.layout(WIDTH).getLineNumber();
        }
    }
}
