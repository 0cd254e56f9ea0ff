package dev.gesso.bench;

import dev.gesso.Canvas;
import dev.gesso.Font;
import dev.gesso.Gradient;
import dev.gesso.Layer;
import dev.gesso.LineJoin;
import dev.gesso.Path;
import dev.gesso.PathBuilder;
import dev.gesso.PixelFormat;
import dev.gesso.Pixels;
import dev.gesso.Stroke;
import dev.gesso.Surface;
import dev.gesso.Texture;
import dev.gesso.bench.Scene.Command;
import java.nio.ByteBuffer;
import java.util.List;

/** Gesso as a Java program uses it: one canvas call for each shape, recorded afresh in every frame. */
final class GessoEngine implements Engine {
    private final Surface surface;
    private final int background;
    private final Scene.Placing placing;
    private final Command[] commands;
    private final List<Path> paths;
    private final Stroke[] pens;
    private final Gradient[] gradients;
    private final Font font;
    private final Texture sprite;
    private final Texture photo;

    GessoEngine(Scene scene, int threads) {
        placing = scene.placing();
        surface = Surface.create(scene.width(), scene.height());
        surface.setThreads(threads);
        background = scene.background();
        commands = scene.content().toArray(Command[]::new);
        paths = scene.outlines().stream().map(GessoEngine::path).toList();
        pens = scene.content().stream().map(GessoEngine::pen).toArray(Stroke[]::new);
        gradients = scene.content().stream()
                .map(c -> c.letter() == 'G' ? gradient(c) : null)
                .toArray(Gradient[]::new);
        font = Font.read(scene.font()).withFeatures("-kern, -liga");
        sprite = texture(Images.read(scene, Images.SPRITE));
        photo = texture(Images.read(scene, Images.PHOTO));
    }

    private static Texture texture(byte[] image) {
        int side = Images.side(image);
        return Texture.of(Pixels.of(ByteBuffer.wrap(image), side, side, 4 * side, PixelFormat.BGRA_PREMULTIPLIED));
    }

    private static Gradient gradient(Command c) {
        return c.at(4) == 0
                ? Gradient.linear(c.at(0), c.at(1), c.at(0) + c.at(2), c.at(1) + c.at(3), c.colors())
                : Gradient.radial(c.at(0), c.at(1), c.at(2), c.colors());
    }

    private static Path path(Scene.Outline outline) {
        PathBuilder path = new PathBuilder();
        outline.trace((letter, n) -> {
            switch (letter) {
                case 'M' -> path.moveTo(n[0], n[1]);
                case 'L' -> path.lineTo(n[0], n[1]);
                case 'C' -> path.cubicTo(n[0], n[1], n[2], n[3], n[4], n[5]);
                default -> path.close();
            }
        });
        return path.build();
    }

    private static Stroke pen(Command c) {
        return switch (c.letter()) {
            case 'S' -> Stroke.of(c.at(1)).withMiterLimit(4).withJoin(c.at(2) == 0 ? LineJoin.BEVEL : LineJoin.MITER);
            case 'D' -> Stroke.of(c.at(1)).withJoin(LineJoin.BEVEL).withDashes(c.at(2), c.at(3));
            default -> null;
        };
    }

    @Override
    public long draw(double shift) {
        long start = System.nanoTime();
        surface.draw(canvas -> {
            canvas.clear(background).translate(placing.x() + shift, placing.y() + shift);
            canvas.rotate(placing.radians()).scale(placing.scale(), placing.scale());
            for (int i = 0; i < commands.length; i++) {
                record(canvas, commands[i], i);
            }
        });
        return System.nanoTime() - start;
    }

    private void record(Canvas canvas, Command c, int index) {
        canvas.setColor(c.color());
        switch (c.letter()) {
            case 'R' -> canvas.fillRect(c.at(0), c.at(1), c.at(2), c.at(3));
            case 'Q' -> canvas.fillRoundRect(c.at(0), c.at(1), c.at(2), c.at(3), c.at(4));
            case 'B' -> canvas.setStroke(1).strokeRoundRect(c.at(0), c.at(1), c.at(2), c.at(3), c.at(4));
            case 'C' -> canvas.fillCircle(c.at(0), c.at(1), c.at(2));
            case 'L' -> canvas.setStroke(c.at(4)).strokeLine(c.at(0), c.at(1), c.at(2), c.at(3));
            case 'F' -> canvas.fillPath(paths.get(c.whole(0)));
            case 'S', 'D' -> canvas.setStroke(pens[index]).strokePath(paths.get(c.whole(0)));
            case 'G' -> canvas.setPaint(gradients[index]).fillRect(c.at(0), c.at(1), c.at(2), c.at(3));
            case 'H' -> canvas.fillBoxShadow(c.at(0), c.at(1), c.at(2), c.at(3), c.at(4), c.at(5));
            case 'I' -> canvas.drawImage(sprite, c.at(0), c.at(1));
            case 'J' ->
                canvas.save()
                        .translate(c.at(0), c.at(1))
                        .rotate(c.at(4))
                        .drawImage(photo, -c.at(2) / 2, -c.at(3) / 2, c.at(2), c.at(3))
                        .restore();
            case 'K' -> canvas.save().clipPath(paths.get(c.whole(0)));
            case 'Y', 'U' -> canvas.saveLayer(Layer.PLAIN.withBlur(c.at(4)).withOpacity((c.color() >>> 24) / 255.0));
            case 'T' -> canvas.setFont(font, c.at(2)).drawText(c.text(), c.at(0), c.at(1));
            case 'E' -> canvas.restore();
            default -> throw new IllegalArgumentException("command " + c.letter());
        }
    }

    @Override
    public int[] pixels() {
        int[] pixels = new int[surface.width() * surface.height()];
        surface.pixels().asIntBuffer().get(pixels);
        return pixels;
    }

    @Override
    public void close() {
        paths.forEach(Path::close);
        font.close();
        sprite.close();
        photo.close();
        surface.close();
    }
}
