package dev.gesso.awt;

import static dev.gesso.awt.Oracle.assertSame;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.gesso.Surface;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Composite;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.LinearGradientPaint;
import java.awt.MultipleGradientPaint;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.TexturePaint;
import java.awt.font.TextAttribute;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.image.BaseMultiResolutionImage;
import java.awt.image.BufferedImage;
import java.awt.image.RescaleOp;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The corners of Graphics2D's contract, with Java2D as the oracle. */
class ContractTest {
    private static final BufferedImage TILE = Oracle.noise(7, 5, BufferedImage.TYPE_INT_RGB);

    @Test
    void stateIsNeverStale() {
        assertSame("red again", g -> {
            g.setColor(Color.RED);
            g.fillRect(0, 0, 9, 9);
            g.setPaint(new GradientPaint(0, 0, Color.BLUE, 90, 0, Color.GREEN));
            g.fillRect(0, 9, 90, 9);
            g.setColor(Color.RED);
            g.fillRect(0, 18, 9, 9);
        });
        assertSame("between clips", g -> {
            g.setClip(0, 0, 40, 40);
            g.drawLine(0, 3, 90, 3);
            g.setColor(Color.RED);
            g.setFont(new Font(Font.SERIF, Font.BOLD, 20));
            g.setStroke(new BasicStroke(5));
            g.setClip(9, 9, 70, 70);
            g.drawRect(20, 20, 30, 30);
            g.drawString("Hi", 55, 70);
        });
    }

    @Test
    void unusualPaintsStrokesAndModes() {
        assertSame("texture", g -> {
            g.setPaint(new TexturePaint(TILE, new Rectangle(3, 3, 7, 5)));
            g.fillRect(1, 1, 80, 80);
        });
        assertSame("own paint", g -> {
            g.setPaint(new GradientPaint(0, 0, Color.RED, 0, 9, Color.BLUE, true) {});
            g.fillRect(5, 5, 70, 80);
        });
        assertSame("own stroke", g -> {
            g.setStroke(shape -> shape.getBounds());
            g.drawOval(9, 9, 40, 30);
        });
        assertSame("odd dashes", g -> {
            g.setStroke(new BasicStroke(3, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 4, new float[] {5, 2, 9}, 3));
            g.drawRect(9, 9, 70, 50);
        });
        assertSame("flat rectangle", g -> {
            g.drawRect(9, 9, 40, 0);
            g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            g.drawRect(9, 19, 40, 0);
        });
        assertSame("xor", g -> {
            g.setColor(Color.ORANGE);
            g.setXORMode(Color.CYAN);
            g.fillRect(5, 5, 50, 50);
            g.drawLine(0, 9, 90, 40);
            g.drawImage(TILE, 52, 52, null);
        });
        new Oracle(g -> {
                    g.setPaint(new LinearGradientPaint(
                            new Point2D.Double(),
                            new Point2D.Double(96, 0),
                            new float[] {0, 1},
                            new Color[] {new Color(0xFF4020), new Color(0x4080FF)},
                            MultipleGradientPaint.CycleMethod.NO_CYCLE,
                            MultipleGradientPaint.ColorSpaceType.LINEAR_RGB,
                            new AffineTransform()));
                    g.fillRect(0, 0, 96, 96);
                })
                .assertAlike("linear light", 8);
    }

    @Test
    void aPointThatIsNotANumberIsPassedOver() {
        Path2D path = new Path2D.Double();
        path.moveTo(Double.NaN, 0);
        for (double[] point : new double[][] {{9, 9}, {60, 9}, {70, Double.NaN}, {60, 60}, {9, 60}}) {
            path.lineTo(point[0], point[1]);
        }
        assertSame("thin", g -> g.draw(path));
        assertSame("filled and wide", g -> {
            g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            g.fill(path);
            g.setColor(Color.RED);
            g.setStroke(new BasicStroke(3));
            g.draw(path);
        });
    }

    @Test
    void aDashPatternMayBeLongerThanTheEnginesLimit() {
        float[] dashes = new float[3000];
        Arrays.fill(dashes, 3);
        assertSame("many dashes", g -> {
            g.setStroke(new BasicStroke(2, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 4, dashes, 0));
            g.drawLine(0, 9, 90, 9);
        });
    }

    @Test
    void aCompositeOfTheUsersOwnSeesWhatIsThere() {
        Composite own = new XorMode(Color.CYAN)::createContext;
        assertSame("own composite", g -> {
            g.fillRect(0, 0, 30, 30);
            g.setComposite(own);
            g.setColor(Color.ORANGE);
            g.fillRect(5, 5, 50, 50);
            g.drawImage(TILE, 52, 52, null);
            g.drawRect(20, 20, 60, 60);
        });
    }

    @Test
    void eachDrawShowsThePixelsOfItsMoment() {
        assertSame("changed image", g -> {
            BufferedImage image = Oracle.noise(20, 20, BufferedImage.TYPE_INT_RGB);
            g.drawImage(image, 0, 0, null);
            image.setRGB(19, 19, 0);
            g.drawImage(image, 30, 0, null);
            g.drawImage(image.getSubimage(4, 5, 16, 15), 60, 0, null);
        });
        assertSame("changed large image", g -> {
            BufferedImage large = new BufferedImage(300, 300, BufferedImage.TYPE_INT_RGB);
            for (int i = 0; i < 4; i++) {
                large.setRGB(292, 292, i == 3 ? 0xFF0000 : 0x00FF00);
                g.drawImage(large, 22 * i, 0, 20, 20, null);
            }
        });
        BufferedImage image = new BufferedImage(4, 1, BufferedImage.TYPE_INT_RGB);
        GessoGraphics2D.paint(image, g -> {
            g.fillRect(0, 0, 1, 1);
            g.drawImage(image, 2, 0, null);
        });
        assertEquals(0xFFFFFFFF, image.getRGB(2, 0));
    }

    @Test
    void everyFormOfDrawImage() {
        BufferedImage clear = Oracle.noise(7, 5, BufferedImage.TYPE_INT_ARGB);
        assertSame("images", g -> {
            g.drawImage(TILE, 1, 1, 21, 15, null);
            g.drawImage(TILE, 45, 1, 30, 13, 1, 1, 6, 5, null);
            g.drawImage(clear, 50, 1, Color.RED, null);
            g.drawImage(TILE, new AffineTransform(0, 3, 3, 0, 60, 1), null);
            g.drawImage(TILE, new RescaleOp(0.5f, 9, null), 1, 30);
            g.drawRenderedImage(TILE, AffineTransform.getTranslateInstance(20, 30));
            g.drawImage(TILE.getScaledInstance(14, 10, Image.SCALE_REPLICATE), 40, 30, null);
            g.scale(2, 2);
            g.drawImage(
                    new BaseMultiResolutionImage(TILE, Oracle.noise(14, 10, BufferedImage.TYPE_INT_RGB)), 1, 30, null);
        });
    }

    @Test
    void everyTypeOfImageIsASourceAndATarget() {
        for (int type = BufferedImage.TYPE_INT_RGB; type <= BufferedImage.TYPE_BYTE_INDEXED; type++) {
            BufferedImage source = Oracle.noise(9, 9, type);
            assertSame("source of type " + type, g -> g.drawImage(source, 3, 3, null));
            new Oracle(type, g -> {
                        g.fillRect(5, 5, 30, 30);
                        g.setColor(Color.BLACK);
                        g.drawLine(0, 50, 90, 70);
                    })
                    .assertSame("target of type " + type, 0);
        }
    }

    @Test
    void textLandsWhereJava2dLaysItOut() {
        AttributedString styled = new AttributedString(
                "Styled text", Map.of(TextAttribute.SIZE, 15, TextAttribute.UNDERLINE, TextAttribute.UNDERLINE_ON));
        styled.addAttribute(TextAttribute.FOREGROUND, Color.RED, 2, 5);
        assertSame("text", g -> {
            g.drawString(styled.getIterator(), 2, 20);
            g.drawString("سلام שלום", 2, 40);
            g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
            g.drawGlyphVector(g.getFont().createGlyphVector(g.getFontRenderContext(), "Vector"), 2.3f, 55.6f);
            g.scale(1.5, 1.5);
            g.rotate(0.2);
            g.drawString("Turned", 12, 46);
        });
    }

    @Test
    void textTooLargeForMasksShowsWhereItReachesTheImage() {
        for (int left = -700; left < 100; left += 37) {
            float x = left;
            new Oracle(g -> {
                        g.setRenderingHint(
                                RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
                        g.setColor(new Color(0x80FFFF00, true));
                        g.setFont(new Font(Font.SERIF, Font.ITALIC, 70));
                        g.scale(2, 2);
                        g.drawString("fjord Waffle", x / 2, 40);
                    })
                    .assertAlike("large text at " + left, 24);
        }
    }

    @Test
    void whatLiesOutsideStillShowsWhereItReachesIn() {
        Path2D spike = new Path2D.Double();
        spike.moveTo(-60, 10);
        spike.lineTo(-8, 20);
        spike.lineTo(-60, 30);
        Path2D bulge = new Path2D.Double();
        bulge.moveTo(110, 10);
        bulge.curveTo(40, 20, 40, 40, 110, 50);
        new Oracle(g -> {
                    g.setStroke(new BasicStroke(12));
                    g.draw(spike);
                    g.drawRect(30, 99, 20, 20);
                    g.fill(bulge);
                    g.drawImage(TILE, 100, 100, -30, -30, null);
                })
                .assertAlike("outside", 2);
    }

    @Test
    void aFontFromAStreamDrawsAsInJava2d() throws IOException, FontFormatException {
        try (InputStream stream = Files.newInputStream(Path.of(System.getenv("GESSO_TEST_FONTS"), "DejaVuSerif.ttf"))) {
            Font font = Font.createFont(Font.TRUETYPE_FONT, stream).deriveFont(17f);
            assertSame("loaded font", g -> {
                g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
                g.setFont(font);
                g.drawString("Stream", 3, 40);
            });
        }
    }

    @Test
    void aLargeImageIsRightWhereOnlyAPartShows() {
        BufferedImage large = Oracle.noise(900, 700, BufferedImage.TYPE_INT_RGB);
        assertSame("large image", g -> {
            g.drawImage(large, -400, -300, null);
            g.clipRect(9, 9, 40, 40);
            g.drawImage(large, -800, -500, 2700, 2100, null);
        });
    }

    @Test
    void questionsGetJava2dsAnswers() {
        List<List<Object>> answers = new ArrayList<>();
        new Oracle(g -> {
                    g.scale(2, 3);
                    g.clipRect(1, 2, 30, 20);
                    g.translate(4, 5);
                    g.setStroke(new BasicStroke(4));
                    answers.add(List.of(
                            g.getClipBounds(),
                            g.getTransform(),
                            g.getColor(),
                            g.getBackground(),
                            g.getFontMetrics().stringWidth("Wide"),
                            g.getRenderingHints(),
                            g.hitClip(0, 0, 1, 1),
                            g.hit(new Rectangle(8, 19, 1, 1), new Line2D.Double(0, 0, 9, 0), true),
                            g.getDeviceConfiguration().getColorModel()));
                })
                .assertSame("nothing", 0);
        assertEquals(answers.get(0), answers.get(1));
    }

    @Test
    void aLongDrawingFlushesByItself() {
        BufferedImage image = new BufferedImage(9, 9, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = GessoGraphics2D.create(image);
        graphics.clipRect(0, 0, 5, 5);
        for (int i = 0; i < 1_000_000; i++) {
            graphics.fillRect(0, 0, 9, 9);
        }
        assertEquals(0xFFFFFFFF, image.getRGB(4, 4));
        graphics.dispose();
        assertEquals(0xFF000000, image.getRGB(5, 5));
    }

    @Test
    void oneOverACanvasDrawsUnderItsTransformAndLeavesItsState() {
        try (Surface surface = Surface.create(40, 40)) {
            surface.draw(canvas -> {
                Graphics2D graphics =
                        GessoGraphics2D.create(canvas.setColor(0xFF0000FF).scale(2), 10, 10);
                graphics.fillRect(1, 1, 50, 2);
                graphics.dispose();
                canvas.fillRect(15, 15, 1, 1);
            });
            assertArrayEquals(
                    new int[] {0xFFFFFFFF, 0, 0xFF0000FF},
                    new int[] {surface.readPixel(19, 5), surface.readPixel(20, 5), surface.readPixel(31, 31)});
        }
    }
}
