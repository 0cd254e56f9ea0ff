package dev.gesso.bench;

import dev.gesso.Canvas;
import dev.gesso.LineJoin;
import dev.gesso.Path;
import dev.gesso.PathBuilder;
import dev.gesso.Stroke;
import dev.gesso.Surface;
import dev.gesso.bench.Scene.Command;
import java.util.List;

/** Gesso as a Java program uses it: one canvas call for each shape, recorded afresh in every frame. */
final class GessoEngine implements Engine {
    private final Surface surface;
    private final int background;
    private final Command[] commands;
    private final List<Path> paths;
    private final Stroke[] pens;

    GessoEngine(Scene scene, int threads) {
        surface = Surface.create(scene.width(), scene.height());
        surface.setThreads(threads);
        background = scene.background();
        commands = scene.content().toArray(Command[]::new);
        paths = scene.outlines().stream().map(GessoEngine::path).toList();
        pens = scene.content().stream().map(GessoEngine::pen).toArray(Stroke[]::new);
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
            canvas.clear(background).translate(shift, shift);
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
        surface.close();
    }
}
