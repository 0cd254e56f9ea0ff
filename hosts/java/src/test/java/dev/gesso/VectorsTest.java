package dev.gesso;

import static dev.gesso.ui.Ui.button;
import static dev.gesso.ui.Ui.canvas;
import static dev.gesso.ui.Ui.checkbox;
import static dev.gesso.ui.Ui.column;
import static dev.gesso.ui.Ui.lazyList;
import static dev.gesso.ui.Ui.state;
import static dev.gesso.ui.Ui.text;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gesso.ui.State;
import dev.gesso.ui.UiDriver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import org.junit.jupiter.api.Test;

/** Leaves this host's batch and pictures for tests/hosts/vectors_test.py. */
class VectorsTest {
    private static java.nio.file.Path output(String name) throws IOException {
        return Files.createDirectories(Paths.get(System.getProperty("gesso.build"), "vectors"))
                .resolve(name);
    }

    @Test
    void drawing() throws IOException {
        Path path = Path.fromSvg("M4 4H40L22 34Z");
        Texture texture = Texture.of(Pixels.of(new int[] {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0x80FFFFFF}, 2, 2));
        Font font = Font.builtIn().withWeight(700);
        Paragraph paragraph = new ParagraphBuilder(TextStyle.of(12))
                .add("Two ")
                .add("styles", TextStyle.of(font, 12).withColor(0xFFE03131))
                .maxWidth(40)
                .build();
        Picture picture = Picture.record(to -> to.fillCircle(70, 72, 5));
        int[] colors = {0xFFE03131, 0xFF1C7ED6};
        double[] points = {2, 14, 20, 24, 30, 14};
        PathBuilder steps = new PathBuilder()
                .moveTo(2, 2)
                .lineTo(12, 2)
                .quadTo(18, 4, 14, 10)
                .cubicTo(12, 16, 8, 12, 6, 16)
                .arcTo(5, 6, 0.5, false, true, 2, 8)
                .close()
                .arc(24, 8, 4, 5, 0, 2)
                .rect(2, 20, 6, 5)
                .roundRect(10, 20, 8, 6, 2)
                .ellipse(26, 22, 4, 3);
        Canvas canvas = new Canvas();
        canvas.keepLastFrame()
                .clear(0xFFFFFFFF)
                .setPixelScale(2)
                .setColor(0xFF1C7ED6)
                .fillRect(2, 2, 10, 6);
        canvas.strokeRect(16, 2, 10, 6).fillRoundRect(30, 2, 10, 6, 2).strokeRoundRect(44, 2, 10, 6, 3);
        canvas.fillEllipse(64, 5, 5, 3).strokeEllipse(78, 5, 5, 3).fillBoxShadow(90, 3, 10, 6, 2, 1.5);
        canvas.setAlpha(0.75).setSnapping(true).setAntialias(false).strokeLine(104, 2, 118, 9);
        canvas.setAntialias(true);
        canvas.setStroke(Stroke.of(2)
                .withCap(LineCap.ROUND)
                .withJoin(LineJoin.BEVEL)
                .withDashes(3, 4)
                .withDashOffset(1));
        canvas.strokePolyline(points).fillPolygon(points, FillRule.EVEN_ODD);
        canvas.fillRects(new float[] {34, 14, 4, 8}, new int[] {0xFFE03131});
        canvas.fillCircles(new float[] {46, 18, 4})
                .strokeLines(new float[] {54, 14, 70, 22})
                .save();
        canvas.translate(80, 12).rotate(0.25).scale(1, 0.75);
        canvas.setPaint(
                Gradient.linear(0, 0, 30, 0, colors).withOffsets(0.25, 1).withSpread(Spread.REFLECT));
        canvas.fillPath(steps).strokePath(steps).restore().save().transform(1, 0, 0.25, 1, 0, 28);
        canvas.clipRect(0, 0, 36, 30).clipRoundRect(16, 8, 8, 8, 3, ClipMode.DIFFERENCE);
        canvas.setPaint(Gradient.radial(20, 12, 16, colors))
                .fillPath(path)
                .strokePath(path)
                .restore()
                .save();
        canvas.setTransform(1, 0, 0, 1, 40, 28).clipPath(path);
        canvas.clipPath(steps, FillRule.EVEN_ODD, ClipMode.DIFFERENCE);
        canvas.setPaint(Gradient.sweep(22, 14, colors)).fillRect(0, 0, 44, 36).restore();
        canvas.saveLayer(Layer.PLAIN
                .withBlur(0.5)
                .withShadow(1, 2, 1.5, 0x80000000)
                .withOpacity(0.875)
                .withBlendMode(BlendMode.MULTIPLY));
        canvas.setPaint(ImagePattern.of(texture)).fillRect(88, 40, 24, 20).beginMask();
        canvas.fillCircle(100, 50, 11).restore().setSampling(Sampling.NEAREST).setTint(0xFFC0FFFF);
        canvas.drawImage(texture, 2, 66, 10, 12).drawImageUv(texture, 1, 0, 0, 1, 16, 66, 10, 12);
        canvas.drawNinePatch(texture, 1, 0, 1, 2, 30, 66, 10, 12);
        canvas.drawSprites(texture, new float[] {0, 0, 2, 1, 44, 66, 10, 12, 0.5f})
                .drawPicture(picture);
        canvas.copyArea(2, 66, 10, 12, 100, 1).blurBackdrop(0.25).setBlendMode(BlendMode.DARKEN);
        canvas.setFont(font, 12).drawText("Żółw", 30, 96, TextAlign.CENTER);
        canvas.drawGlyphs(new int[] {2}, new float[] {20, 112}).drawParagraph(paragraph, 64, 84);
        Files.write(output("java.batch"), canvas.batch());
        try (Surface surface = Surface.create(240, 240)) {
            assertEquals(0, surface.submit(canvas).skippedShapes());
            surface.writePng(output("java-drawing.png"));
        }
    }

    @Test
    void widgets() throws IOException {
        try (UiDriver driver = UiDriver.start(240, 240, () -> {
            State<Integer> count = state(0);
            return column(
                            text("" + count.get()).type(TypeRole.DISPLAY),
                            button("Add one", () -> count.update(n -> n + 1)),
                            checkbox("Ready", true, _ -> {}),
                            lazyList(1000, i -> text("Row " + i)).height(60),
                            canvas((to, width, height) -> to.fillCircle(width / 2, height / 2, 9))
                                    .height(20))
                    .gap(SpaceRole.SMALL)
                    .padding(12)
                    .background(0xFFFFF3BF);
        })) {
            driver.find("Add one").click();
            assertTrue(driver.has("1"));
            driver.picture().writePng(output("java-widgets.png"));
        }
    }
}
