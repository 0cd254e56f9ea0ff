package dev.gesso;

import static dev.gesso.Frames.assertRefused;
import static dev.gesso.Frames.ink;
import static dev.gesso.Frames.pixels;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

class TextTest {
    private static final TextStyle PLAIN = TextStyle.of(20);

    private static ParagraphBuilder text(String text) {
        return new ParagraphBuilder(PLAIN).add(text);
    }

    private static double width(Font font, String text) {
        return new ParagraphBuilder(PLAIN.withFont(font)).add(text).measure().width();
    }

    @Test
    void aLabelAParagraphAndItsGlyphsDrawTheSame() {
        Paragraph paragraph = text("Waft").build();
        TextMetrics metrics = paragraph.metrics();
        double baseline = metrics.firstBaseline();
        int[] expected = pixels(canvas -> canvas.drawParagraph(paragraph, 0, 0));
        assertTrue(Arrays.stream(expected).anyMatch(pixel -> pixel == Colors.BLACK));
        assertArrayEquals(
                expected,
                pixels(canvas -> canvas.setFont(20).drawText("Waft", metrics.width(), baseline, TextAlign.RIGHT)));
        assertArrayEquals(expected, pixels(canvas -> {
            for (GlyphInfo glyph : paragraph.glyphs()) {
                canvas.setFont(paragraph.font(glyph.font()), glyph.size())
                        .drawGlyphs(new int[] {glyph.id()}, new float[] {(float) glyph.x(), (float) glyph.y()});
            }
        }));
        assertEquals(
                ink(canvas -> canvas.fillPath(paragraph.outline())),
                ink(canvas -> canvas.drawParagraph(paragraph, 0, 0)),
                15);
    }

    @Test
    void offsetsCountCharsAndNothingIsMangledOnTheWay() {
        Paragraph paragraph = text("a\uD83C\uDD30 b\0c").build();
        assertEquals(0, paragraph.counts().missing(), "the built-in font has U+1F130");
        assertEquals(new TextRange(1, 3), paragraph.rangeAt(2, TextUnit.GRAPHEME));
        assertEquals(new TextPosition(7, true), paragraph.positionAt(999, 5));
        assertEquals(
                List.of(new Bounds(
                        0, 0, paragraph.caret(3).left(), paragraph.metrics().height())),
                paragraph.boxes(0, 3));
        assertArrayEquals(
                pixels(canvas -> canvas.drawText("a\uFFFDb", 2, 20)),
                pixels(canvas -> canvas.drawText(new StringBuilder("a\uD83Db"), 2, 20)));
    }

    @Test
    void everySettingReachesTheEngine() {
        List<ParagraphBuilder> requests = List.of(
                text("one two"),
                text("one two").maxWidth(45).lineHeight(2),
                text("one two").maxWidth(45).maxLines(1).ellipsis(),
                text("one two").zoom(2),
                text("one two").maxWidth(200).align(TextAlign.CENTER),
                text("one two").maxWidth(200).direction(TextDirection.RIGHT_TO_LEFT),
                text("one ").add("two", PLAIN.withSize(40)).minWidth(500),
                text("one ").add("two", PLAIN.withLetterSpacing(5)),
                text("one two").maxWidth(45).maxLines(1));
        List<TextMetrics> all = ParagraphBuilder.measure(requests);
        assertEquals(requests.stream().map(request -> request.build().metrics()).toList(), all);
        double width = all.get(0).width();
        assertEquals(80, all.get(1).height(), 1e-9);
        assertTrue(all.get(2).isTruncated());
        assertEquals(2 * width, all.get(3).width(), 1e-4);
        assertEquals((200 - width) / 2, all.get(4).left(), 1e-4);
        assertEquals(200 - width, all.get(5).left(), 1e-4);
        assertEquals(500, all.get(6).width());
        assertEquals(width + 15, all.get(7).width(), 1);
        assertNotEquals(all.get(8).width(), all.get(2).width(), "an ellipsis takes room");
        assertEquals(2 * all.get(0).height(), all.get(6).height(), 1e-9);
        assertEquals(
                1,
                assertRefused(
                                Status.INVALID_ARGUMENT,
                                "max_width",
                                () -> ParagraphBuilder.measure(List.of(text(""), text("").maxWidth(-1))))
                        .recordIndex());
    }

    @Test
    void spansHaveTheirLook() {
        TextStyle look = PLAIN.withColor(0xFFFF0000).withBackground(0xFF00FF00);
        for (TextStyle style : List.of(look.withUnderline(), look.withStrikeThrough())) {
            Consumer<Canvas> painter =
                    canvas -> canvas.drawParagraph(text("").add("   ", style).build(), 0, 0);
            assertArrayEquals(
                    new int[] {0xFF00FF00, 0xFFFF0000, 0},
                    Arrays.stream(pixels(painter)).distinct().sorted().toArray());
        }
    }

    @Test
    void aFontCanBeChanged() {
        Font font = Font.builtIn();
        assertEquals(700, font.withWeight(700).info().weight());
        assertEquals(width(font.withWeight(700), "bold"), width(font.withVariations("wght=700"), "bold"));
        assertTrue(font.withItalic().info().isItalic());
        assertNotEquals(width(font, "11"), width(font, "00"));
        assertEquals(width(font.withFeatures("tnum"), "11"), width(font.withFeatures("tnum"), "00"));
        assertRefused(Status.INVALID_ARGUMENT, "language", () -> font.withLanguage("not a tag"));
        assertRefused(Status.BAD_FONT, "not TrueType or OpenType", () -> Font.decode(new byte[99]));
    }

    @Test
    @EnabledIfEnvironmentVariable(named = "GESSO_TEST_FONTS", matches = ".+")
    void fontsComeFromFilesBytesAndNames() throws IOException {
        java.nio.file.Path file = Paths.get(System.getenv("GESSO_TEST_FONTS"), "DejaVuSerif.ttf");
        for (Font font : List.of(Font.read(file), Font.decode(Files.readAllBytes(file)), Font.named("DejaVu Serif"))) {
            assertEquals("DejaVu Serif", font.family());
            Paragraph paragraph = new ParagraphBuilder(
                            TextStyle.of(Font.builtIn().withFallback(font), 9))
                    .add("ა")
                    .build();
            assertEquals("DejaVu Serif", paragraph.font(0).family());
        }
    }

    static final class DrawsWithNoFonts {
        public static void main(String[] args) {
            Font font = Font.named("Arial");
            try (Surface surface = Surface.create(64, 64)) {
                surface.draw(canvas -> canvas.setFont(font, 20).drawText("Hi 日本", 0, 30));
                long inked = Arrays.stream(Texture.decode(surface.encodePng()).readPixels())
                        .filter(pixel -> pixel != 0)
                        .count();
                System.out.println(font.family() + " " + (inked > 100));
            }
        }
    }

    @Test
    void textIsDrawnWhereNoFontIsInstalled(@TempDir java.nio.file.Path folder) throws Exception {
        java.nio.file.Path nothing = Files.writeString(folder.resolve("fonts.conf"), "<fontconfig/>");
        ProcessBuilder builder = Jvm.builder(DrawsWithNoFonts.class, Jvm.SAME_LIBRARY);
        builder.environment().put("FONTCONFIG_FILE", nothing.toString());
        assertEquals("Inter Variable true", Jvm.output(builder.start()));
    }
}
