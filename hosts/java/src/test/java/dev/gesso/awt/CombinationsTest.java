package dev.gesso.awt;

import static dev.gesso.awt.Oracle.assertSame;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.PaintContext;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.TexturePaint;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Where two features of Graphics2D meet, with Java2D as the oracle. */
class CombinationsTest {

    private static void clear(Graphics2D g) {
        g.setComposite(AlphaComposite.Clear);
        g.fillRect(0, 0, 60, 60);
        g.setPaintMode();
    }

    @Test
    void thinLinesUnderAnUnevenScale() {
        Consumer<Graphics2D> lines = g -> {
            g.draw(new Line2D.Double(0, 5.8, 90, 5.8));
            g.scale(10, 0.4);
            g.drawLine(1, 50, 8, 50);
            g.setStroke(new BasicStroke(0));
            g.drawLine(1, 80, 8, 80);
        };
        assertSame("aliased", lines);
        new Oracle(g -> {
                    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
                    lines.accept(g);
                })
                .assertSame("smooth", 2);
    }

    @Test
    void wholeCoordinatesUnderHalfAPixelOfTranslation() {
        assertSame("half", g -> {
            g.translate(0.5, 0.5);
            g.drawRect(10, 10, 20, 20);
            g.drawLine(3, 40, 30, 47);
            g.fillRect(40, 10, 5, 5);
            g.drawImage(Oracle.noise(7, 5, BufferedImage.TYPE_INT_RGB), 50, 10, null);
        });
    }

    @Test
    void anOpaqueImageStaysOpaqueBetweenDraws() {
        for (int type : new int[] {BufferedImage.TYPE_INT_RGB, BufferedImage.TYPE_3BYTE_BGR}) {
            new Oracle(type, g -> {
                        clear(g);
                        g.setColor(new Color(0x40FFFFFF, true));
                        g.fillRect(0, 0, 20, 20);
                        g.setColor(Color.WHITE);
                        g.setXORMode(Color.BLUE);
                        g.fillRect(30, 0, 20, 20);
                        clear((Graphics2D) g.create(0, 30, 90, 30));
                        g.setComposite(AlphaComposite.SrcAtop);
                        g.fillRect(0, 35, 20, 20);
                    })
                    .assertSame("type " + type, 2);
        }
    }

    @Test
    void copyingOnAnOpaqueImageDropsAlpha() {
        assertSame("image", g -> {
            g.setComposite(AlphaComposite.Src);
            g.drawImage(Oracle.noise(9, 9, BufferedImage.TYPE_INT_ARGB), 3, 3, null);
            g.setPaint(new GradientPaint(0, 0, new Color(0x40FF0000, true), 90, 0, new Color(0x80FFFF00, true)));
            g.fillRect(0, 20, 90, 9);
        });
    }

    @Test
    void copyAreaInXorMode() {
        assertSame("xor", g -> {
            g.setXORMode(Color.ORANGE);
            g.copyArea(-5, 0, 20, 10, 30, 20);
        });
    }

    @Test
    void aPaintIsToldTheBoundsOfTheShapeThatIsStroked() {
        List<Rectangle2D> told = new ArrayList<>();
        Paint spy = new Paint() {
            @Override
            public PaintContext createContext(
                    ColorModel model, Rectangle pixels, Rectangle2D user, AffineTransform m, RenderingHints hints) {
                told.add(user);
                return Color.RED.createContext(model, pixels, user, m, hints);
            }

            @Override
            public int getTransparency() {
                return OPAQUE;
            }
        };
        new Oracle(g -> {
            g.setPaint(spy);
            g.setStroke(new BasicStroke(10));
            g.draw(new Ellipse2D.Double(20, 20, 50, 50));
        });
        assertEquals(told.getFirst(), told.getLast());
    }

    @Test
    void textInATextureOfItsOwnTargetSeesEarlierDraws() {
        BufferedImage image = new BufferedImage(60, 60, BufferedImage.TYPE_INT_RGB);
        GessoGraphics2D.paint(image, g -> {
            g.setColor(Color.RED);
            g.fillRect(0, 0, 8, 8);
            g.setPaint(new TexturePaint(image.getSubimage(0, 0, 8, 8), new Rectangle(8, 8)));
            g.setFont(g.getFont().deriveFont(30f));
            g.drawString("H", 10, 50);
        });
        assertEquals(
                0xFFFF0000,
                Arrays.stream(image.getRGB(0, 10, 60, 50, null, 0, 60)).max().orElseThrow());
    }

    /** DejaVu's file, under the names of another, as two subsets of one font have the same. */
    private static Font renamed(String file, String model) throws IOException, FontFormatException {
        Path folder = Path.of(System.getenv("GESSO_TEST_FONTS"));
        byte[] own = Files.readAllBytes(folder.resolve(file));
        byte[] other = Files.readAllBytes(folder.resolve(model));
        int from = namesEntry(other);
        ByteBuffer table = ByteBuffer.wrap(other);
        int length = table.getInt(from + 12);
        ByteBuffer both = ByteBuffer.allocate(own.length + length).put(own).put(other, table.getInt(from + 8), length);
        both.putInt(namesEntry(own) + 8, own.length).putInt(namesEntry(own) + 12, length);
        return Font.createFont(Font.TRUETYPE_FONT, new ByteArrayInputStream(both.array()))
                .deriveFont(20f);
    }

    private static int namesEntry(byte[] font) {
        return new String(font, StandardCharsets.ISO_8859_1).indexOf("name");
    }

    @Test
    void twoFontsOfOneNameKeepTheirOwnGlyphs() throws IOException, FontFormatException {
        Font serif = renamed("DejaVuSerif.ttf", "DejaVuSerif.ttf");
        Font sans = renamed("DejaVuSans.ttf", "DejaVuSerif.ttf");
        assertEquals(serif, sans);
        assertSame("namesakes", g -> {
            g.setFont(serif);
            g.drawString("abc", 3, 30);
            g.setFont(sans);
            g.drawString("abc", 3, 60);
        });
    }
}
