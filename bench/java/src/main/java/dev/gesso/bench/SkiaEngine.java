package dev.gesso.bench;

import dev.gesso.bench.Scene.Command;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.jetbrains.skia.Canvas;
import org.jetbrains.skia.ColorAlphaType;
import org.jetbrains.skia.ColorType;
import org.jetbrains.skia.ImageInfo;
import org.jetbrains.skia.Paint;
import org.jetbrains.skia.PaintMode;
import org.jetbrains.skia.PaintStrokeJoin;
import org.jetbrains.skia.Path;
import org.jetbrains.skia.PathBuilder;
import org.jetbrains.skia.PathEffect;
import org.jetbrains.skia.Pixmap;
import org.jetbrains.skia.RRect;
import org.jetbrains.skia.Surface;

/** Skia's raster back end through Skiko, with every path and paint made beforehand. */
final class SkiaEngine implements Engine {
    private final Surface surface;
    private final Canvas canvas;
    private final int background;
    private final List<Path> paths;
    private final List<Runnable> steps;

    SkiaEngine(Scene scene) {
        surface = Surface.Companion.makeRaster(bgra(scene.width(), scene.height()));
        canvas = surface.getCanvas();
        background = scene.background();
        paths = scene.outlines().stream().map(SkiaEngine::path).toList();
        steps = scene.content().stream().map(this::prepare).toList();
    }

    private static ImageInfo bgra(int width, int height) {
        return new ImageInfo(width, height, ColorType.BGRA_8888, ColorAlphaType.PREMUL);
    }

    private static Path path(Scene.Outline outline) {
        PathBuilder path = new PathBuilder();
        outline.trace((letter, n) -> {
            switch (letter) {
                case 'M' -> path.moveTo((float) n[0], (float) n[1]);
                case 'L' -> path.lineTo((float) n[0], (float) n[1]);
                case 'C' ->
                    path.cubicTo((float) n[0], (float) n[1], (float) n[2], (float) n[3], (float) n[4], (float) n[5]);
                default -> path.closePath();
            }
        });
        return path.detach();
    }

    private Runnable prepare(Command c) {
        Paint paint = paint(c);
        return switch (c.letter()) {
            case 'R' ->
                () -> canvas.drawRect(
                        c.single(0), c.single(1), c.single(0) + c.single(2), c.single(1) + c.single(3), paint);
            case 'Q', 'B' -> {
                RRect shape = RRect.Companion.makeXYWH(c.single(0), c.single(1), c.single(2), c.single(3), c.single(4));
                yield () -> canvas.drawRRect(shape, paint);
            }
            case 'C' -> () -> canvas.drawCircle(c.single(0), c.single(1), c.single(2), paint);
            case 'L' -> () -> canvas.drawLine(c.single(0), c.single(1), c.single(2), c.single(3), paint);
            case 'F', 'S', 'D' -> () -> canvas.drawPath(paths.get(c.whole(0)), paint);
            default -> throw new IllegalArgumentException("command " + c.letter());
        };
    }

    private static Paint paint(Command c) {
        Paint paint = new Paint();
        paint.setColor(c.color());
        paint.setAntiAlias(true);
        if ("BLSD".indexOf(c.letter()) >= 0) {
            paint.setMode(PaintMode.STROKE);
            paint.setStrokeWidth(c.letter() == 'B' ? 1 : c.single(c.letter() == 'L' ? 4 : 1));
            paint.setStrokeJoin(c.letter() == 'S' && c.at(2) == 1 ? PaintStrokeJoin.MITER : PaintStrokeJoin.BEVEL);
        }
        if (c.letter() == 'D') {
            paint.setPathEffect(PathEffect.Companion.makeDash(new float[] {c.single(2), c.single(3)}, 0));
        }
        return paint;
    }

    @Override
    public long draw(double shift) {
        long start = System.nanoTime();
        canvas.clear(background).save();
        canvas.translate((float) shift, (float) shift);
        steps.forEach(Runnable::run);
        canvas.restore();
        return System.nanoTime() - start;
    }

    @Override
    public int[] pixels() {
        Pixmap pixmap = new Pixmap();
        surface.peekPixels(pixmap);
        int[] pixels = new int[surface.getWidth() * surface.getHeight()];
        ByteBuffer.wrap(pixmap.getBuffer().getBytes())
                .order(ByteOrder.LITTLE_ENDIAN)
                .asIntBuffer()
                .get(pixels);
        return pixels;
    }

    @Override
    public void close() {
        surface.close();
    }
}
