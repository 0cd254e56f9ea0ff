package dev.gesso.bench;

import dev.gesso.bench.Scene.Command;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.LinearGradientPaint;
import java.awt.Paint;
import java.awt.RadialGradientPaint;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Graphics2D calls on an image, with every shape, color and stroke made beforehand. */
final class Java2dEngine implements Engine {
    private final BufferedImage image;
    private final Function<BufferedImage, Graphics2D> contexts;
    private final Color background;
    private final Scene.Placing placing;
    private final Font font;
    private final BufferedImage sprite;
    private final BufferedImage photo;
    private final List<Shape> paths;
    private final List<Consumer<Graphics2D>> steps;

    Java2dEngine(Scene scene, int type, Function<BufferedImage, Graphics2D> contexts) throws IOException {
        placing = scene.placing();
        this.contexts = contexts;
        try {
            font = Font.createFont(Font.TRUETYPE_FONT, scene.font().toFile());
        } catch (FontFormatException failure) {
            throw new IOException(failure);
        }
        image = new BufferedImage(scene.width(), scene.height(), type);
        background = new Color(scene.background(), true);
        sprite = image(Images.read(scene, Images.SPRITE), BufferedImage.TYPE_INT_ARGB_PRE);
        photo = image(Images.read(scene, Images.PHOTO), BufferedImage.TYPE_INT_RGB);
        paths = scene.outlines().stream().map(Java2dEngine::path).toList();
        steps = scene.content().stream().map(this::prepare).toList();
    }

    private static BufferedImage image(byte[] bytes, int type) {
        int side = Images.side(bytes);
        int[] pixels = new int[side * side];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(pixels);
        BufferedImage image = new BufferedImage(side, side, type);
        image.getRaster().setDataElements(0, 0, side, side, pixels);
        return image;
    }

    private static Paint gradient(Command c) {
        float[] offsets = {0, 0.5f, 1};
        Color[] colors = Arrays.stream(c.colors())
                .mapToObj(color -> new Color(color, true))
                .toArray(Color[]::new);
        return c.at(4) == 0
                ? new LinearGradientPaint(
                        c.single(0), c.single(1), c.single(0) + c.single(2), c.single(1) + c.single(3), offsets, colors)
                : new RadialGradientPaint(c.single(0), c.single(1), c.single(2), offsets, colors);
    }

    private static Consumer<Graphics2D> place(BufferedImage source, AffineTransform transform) {
        return graphics -> graphics.drawImage(source, transform, null);
    }

    private static Shape path(Scene.Outline outline) {
        Path2D path = new Path2D.Float();
        outline.trace((letter, n) -> {
            switch (letter) {
                case 'M' -> path.moveTo(n[0], n[1]);
                case 'L' -> path.lineTo(n[0], n[1]);
                case 'C' -> path.curveTo(n[0], n[1], n[2], n[3], n[4], n[5]);
                default -> path.closePath();
            }
        });
        return path;
    }

    private Consumer<Graphics2D> prepare(Command c) {
        Color color = new Color(c.color(), true);
        return switch (c.letter()) {
            case 'R' -> fill(color, new Rectangle2D.Double(c.at(0), c.at(1), c.at(2), c.at(3)));
            case 'Q' -> fill(color, roundRect(c));
            case 'B' -> stroke(color, roundRect(c), pen(1, 1, null));
            case 'C' ->
                fill(color, new Ellipse2D.Double(c.at(0) - c.at(2), c.at(1) - c.at(2), 2 * c.at(2), 2 * c.at(2)));
            case 'L' -> stroke(color, new Line2D.Double(c.at(0), c.at(1), c.at(2), c.at(3)), pen(c.single(4), 1, null));
            case 'F' -> fill(color, paths.get(c.whole(0)));
            case 'S' -> stroke(color, paths.get(c.whole(0)), pen(c.single(1), c.whole(2), null));
            case 'D' ->
                stroke(color, paths.get(c.whole(0)), pen(c.single(1), 0, new float[] {c.single(2), c.single(3)}));
            case 'G' -> fill(gradient(c), new Rectangle2D.Double(c.at(0), c.at(1), c.at(2), c.at(3)));
            case 'T' -> {
                Font sized = font.deriveFont(c.single(2));
                yield graphics -> {
                    graphics.setColor(color);
                    graphics.setFont(sized);
                    graphics.drawString(c.text(), c.single(0), c.single(1));
                };
            }
            case 'I' -> place(sprite, AffineTransform.getTranslateInstance(c.at(0), c.at(1)));
            case 'J' -> {
                AffineTransform transform = AffineTransform.getRotateInstance(c.at(4), c.at(0), c.at(1));
                transform.translate(c.at(0) - c.at(2) / 2, c.at(1) - c.at(3) / 2);
                transform.scale(c.at(2) / photo.getWidth(), c.at(3) / photo.getHeight());
                yield place(photo, transform);
            }
            default -> throw new IllegalArgumentException("command " + c.letter());
        };
    }

    private static Shape roundRect(Command c) {
        return new RoundRectangle2D.Double(c.at(0), c.at(1), c.at(2), c.at(3), 2 * c.at(4), 2 * c.at(4));
    }

    private static BasicStroke pen(float width, int join, float[] dashes) {
        return new BasicStroke(
                width, BasicStroke.CAP_BUTT, join == 0 ? BasicStroke.JOIN_BEVEL : BasicStroke.JOIN_MITER, 4, dashes, 0);
    }

    private static Consumer<Graphics2D> fill(Paint paint, Shape shape) {
        return graphics -> {
            graphics.setPaint(paint);
            graphics.fill(shape);
        };
    }

    private static Consumer<Graphics2D> stroke(Color color, Shape shape, BasicStroke pen) {
        return graphics -> {
            graphics.setColor(color);
            graphics.setStroke(pen);
            graphics.draw(shape);
        };
    }

    @Override
    public long draw(double shift) {
        long start = System.nanoTime();
        Graphics2D graphics = contexts.apply(image);
        graphics.setBackground(background);
        graphics.clearRect(0, 0, image.getWidth(), image.getHeight());
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.translate(placing.x() + shift, placing.y() + shift);
        graphics.rotate(placing.radians());
        graphics.scale(placing.scale(), placing.scale());
        steps.forEach(step -> step.accept(graphics));
        graphics.dispose();
        return System.nanoTime() - start;
    }

    @Override
    public int[] pixels() {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    @Override
    public void close() {
        image.flush();
    }
}
