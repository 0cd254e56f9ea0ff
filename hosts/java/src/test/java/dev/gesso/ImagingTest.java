package dev.gesso;

import static dev.gesso.Frames.SIZE;
import static dev.gesso.Frames.ink;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Each argument of paints, clips, layers and path queries reaches the engine. */
class ImagingTest {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;

    private static int at(int x, int y, Consumer<Canvas> painter) {
        return Frames.pixels(painter)[y * SIZE + x];
    }

    private static int at(int x, int y, Paint paint) {
        return at(x, y, canvas -> canvas.setPaint(paint).fillRect(0, 0, SIZE, SIZE));
    }

    @Test
    void gradientsArePlacedAsAsked() {
        int fifthOfTheWay = 0xFFCC0033;
        Gradient linear = Gradient.linear(0.5, 9, 10.5, 9, RED, BLUE);
        assertEquals(fifthOfTheWay, at(2, 0, linear));
        assertEquals(fifthOfTheWay, at(18, 0, linear.withSpread(Spread.REFLECT)));
        assertEquals(fifthOfTheWay, at(6, 0, linear.withOffsets(0.5, 1)));
        assertEquals(fifthOfTheWay, at(0, 32, linear.withTransform(0, 1, 1, 0, 0, 30)));
        assertEquals(fifthOfTheWay, at(13, 24, Gradient.radial(10.5, 20.5, 25, RED, BLUE)));
        assertEquals(fifthOfTheWay, at(16, 0, Gradient.twoCircles(10.5, 0.5, 3, 15.5, 0.5, 13, RED, BLUE)));
        assertEquals(0xFFBF0040, at(9, 30, Gradient.sweep(9.5, 5, RED, BLUE)));
        assertEquals(fifthOfTheWay, at(30, 5, Gradient.arc(9, 5.5, 0.2, -1, RED, BLUE)));
    }

    @Test
    void aPatternHasItsOwnSpreadAndTransform() {
        ImagePattern pattern = ImagePattern.of(Texture.of(Pixels.of(new int[] {RED, BLUE}, 2, 1)));
        assertEquals(BLUE, at(7, 7, pattern));
        assertEquals(RED, at(7, 7, pattern.withTransform(1, 0, 0, 1, 1, 0)));
        assertEquals(0, at(7, 7, pattern.withSpread(Spread.REPEAT, Spread.NONE)));
    }

    @Test
    void clipsKeepEitherSide() {
        PathBuilder ring = new PathBuilder().rect(0, 0, 20, 20).rect(5, 5, 10, 10);
        assertEquals(400, ink(canvas -> canvas.clipPath(ring).clear(RED)));
        assertEquals(400, ink(canvas -> canvas.clipPath(ring.build()).clear(RED)));
        assertEquals(
                4096 - 300,
                ink(canvas -> canvas.clipPath(ring, FillRule.EVEN_ODD, ClipMode.DIFFERENCE)
                        .clear(RED)));
        assertEquals(
                4096 - 6,
                ink(canvas -> canvas.clipRect(1, 1, 2, 3, ClipMode.DIFFERENCE).clear(RED)));
        assertEquals(
                100 * Math.PI,
                ink(canvas -> canvas.clipRoundRect(1, 1, 20, 20, 10).clear(RED)),
                2);
    }

    @Test
    void layersApplyTheirEffects() {
        assertEquals(0x66660000, at(0, 0, canvas -> canvas.saveLayer(0.4).clear(RED)));
        assertEquals(
                0xFFFF00FF,
                at(
                        0,
                        0,
                        canvas -> canvas.clear(BLUE)
                                .saveLayer(Layer.PLAIN.withBlendMode(BlendMode.PLUS))
                                .clear(RED)));
        assertEquals(
                0x33330000,
                at(0, 0, canvas -> canvas.saveLayer(1).clear(RED).beginMask().clear(0x33000000)));
        assertEquals(
                0x33330000,
                at(
                        0,
                        0,
                        canvas -> canvas.saveLayer(1)
                                .clear(RED)
                                .beginLuminanceMask()
                                .clear(0xFF333333)));
        assertEquals(
                BLUE,
                at(
                        35,
                        15,
                        canvas -> canvas.saveLayer(Layer.PLAIN.withShadow(30, 10, 1, BLUE))
                                .fillRect(0, 0, 10, 10)));
        Layer redToBlue = Layer.PLAIN.withColorMatrix(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0);
        assertEquals(BLUE, at(0, 0, canvas -> canvas.saveLayer(redToBlue).clear(RED)));
    }

    @Test
    void everyBlurHasItsSigma() {
        double oneSigmaOutside = 0.1587 * 255;
        assertEquals(
                oneSigmaOutside,
                at(22, 32, canvas -> canvas.saveLayer(Layer.PLAIN.withBlur(2.5)).fillRect(0, 0, 20, 64)) >>> 24,
                2);
        assertEquals(
                oneSigmaOutside,
                at(22, 32, canvas -> canvas.fillRect(0, 0, 20, 64).blurBackdrop(2.5)) >>> 24,
                2);
        assertEquals(oneSigmaOutside, at(22, 32, canvas -> canvas.fillBoxShadow(0, 1, 20, 64, 4, 2.5)) >>> 24, 2);
    }

    @Test
    void aPictureOutlivesWhatItDrew() {
        Path square = Path.fromSvg("M0 0H4V4H0Z");
        try (Picture picture = Picture.record(canvas -> canvas.fillPath(square))) {
            square.close();
            assertEquals(144 * 0.4, ink(canvas -> canvas.scale(3).setAlpha(0.4).drawPicture(picture)), 1e-9);
        }
    }

    @Test
    void pathsAnswerQuestions() {
        Path path = Path.fromSvg("M1 2H31V42Z");
        assertEquals(new Bounds(1, 2, 31, 42), path.bounds());
        assertEquals(120, path.length(), 1e-9);
        assertEquals(new PathPosition(31, 12, Math.PI / 2), path.positionAt(40));
        assertTrue(path.contains(30, 5));
        assertFalse(path.contains(5, 30));
        assertTrue(path.strokeOutline(Stroke.of(6)).contains(33, 20));
        assertFalse(path.strokeOutline(Stroke.of(6)).contains(26, 10));
    }
}
