package dev.gesso.bench;

import dev.gesso.bench.Scene.Command;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.jetbrains.skia.Bitmap;
import org.jetbrains.skia.Canvas;
import org.jetbrains.skia.Color4f;
import org.jetbrains.skia.ColorAlphaType;
import org.jetbrains.skia.ColorType;
import org.jetbrains.skia.FilterBlurMode;
import org.jetbrains.skia.FilterMipmap;
import org.jetbrains.skia.FilterMode;
import org.jetbrains.skia.FilterTileMode;
import org.jetbrains.skia.Font;
import org.jetbrains.skia.FontHinting;
import org.jetbrains.skia.FontMgr;
import org.jetbrains.skia.Gradient;
import org.jetbrains.skia.Image;
import org.jetbrains.skia.ImageFilter;
import org.jetbrains.skia.ImageInfo;
import org.jetbrains.skia.MaskFilter;
import org.jetbrains.skia.MipmapMode;
import org.jetbrains.skia.Paint;
import org.jetbrains.skia.PaintMode;
import org.jetbrains.skia.PaintStrokeJoin;
import org.jetbrains.skia.Path;
import org.jetbrains.skia.PathBuilder;
import org.jetbrains.skia.PathEffect;
import org.jetbrains.skia.RRect;
import org.jetbrains.skia.Rect;
import org.jetbrains.skia.SamplingMode;
import org.jetbrains.skia.Shader;
import org.jetbrains.skia.Surface;
import org.jetbrains.skia.TextBlob;
import org.jetbrains.skia.Typeface;

/** Skia's raster back end through Skiko, with every path and paint made beforehand. */
final class SkiaEngine implements Engine {
    private final Surface surface;
    private final Canvas canvas;
    private final int background;
    private final Scene.Placing placing;
    private final Typeface typeface;
    private final Image sprite;
    private final Image photo;
    private final List<Path> paths;
    private final List<Runnable> steps;

    SkiaEngine(Scene scene) {
        placing = scene.placing();
        // This build of Skia draws glyphs twice as fast on RGBA, and all else faster on BGRA.
        ColorType order = scene.isAllText() ? ColorType.RGBA_8888 : ColorType.BGRA_8888;
        surface =
                Surface.Companion.makeRaster(bgra(scene.width(), scene.height()).withColorType(order));
        canvas = surface.getCanvas();
        background = scene.background();
        typeface = FontMgr.Companion.getDefault().makeFromFile(scene.font().toString(), 0);
        sprite = image(Images.read(scene, Images.SPRITE), ColorAlphaType.PREMUL);
        photo = image(Images.read(scene, Images.PHOTO), ColorAlphaType.OPAQUE);
        paths = scene.outlines().stream().map(SkiaEngine::path).toList();
        steps = scene.content().stream().map(this::prepare).toList();
    }

    private static ImageInfo bgra(int width, int height) {
        return new ImageInfo(width, height, ColorType.BGRA_8888, ColorAlphaType.PREMUL);
    }

    private static Image image(byte[] bytes, ColorAlphaType alpha) {
        int side = Images.side(bytes);
        return Image.Companion.makeRaster(bgra(side, side).withColorAlphaType(alpha), bytes, 4 * side);
    }

    /** Kotlin gives these methods names that Java cannot spell. */
    private static Shader gradient(Command c) {
        Color4f[] colors = Arrays.stream(c.colors()).mapToObj(Color4f::new).toArray(Color4f[]::new);
        Gradient ramp = new Gradient(
                new Gradient.Colors(colors, null, FilterTileMode.CLAMP, null), new Gradient.Interpolation());
        String name = c.at(4) == 0 ? "makeLinearGradient-" : "makeRadialGradient-";
        Object[] arguments = c.at(4) == 0
                ? new Object[] {
                    c.single(0), c.single(1), c.single(0) + c.single(2), c.single(1) + c.single(3), ramp, null
                }
                : new Object[] {c.single(0), c.single(1), c.single(2), ramp, null};
        try {
            return (Shader) Arrays.stream(Shader.Companion.getClass().getMethods())
                    .filter(method -> method.getName().startsWith(name) && method.getParameterTypes()[0] == float.class)
                    .findAny()
                    .orElseThrow()
                    .invoke(Shader.Companion, arguments);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException(failure);
        }
    }

    private Runnable place(Image image, Rect target, double radians, Paint paint) {
        Rect source = Rect.Companion.makeWH(image.getWidth(), image.getHeight());
        SamplingMode sampling = new FilterMipmap(FilterMode.LINEAR, MipmapMode.NEAREST);
        Runnable draw = () -> canvas.drawImageRect(image, source, target, sampling, paint, false);
        return radians == 0
                ? draw
                : () -> {
                    canvas.save();
                    canvas.rotate(
                            (float) Math.toDegrees(radians),
                            target.getLeft() + target.getWidth() / 2,
                            target.getTop() + target.getHeight() / 2);
                    draw.run();
                    canvas.restore();
                };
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
            case 'R', 'G' ->
                () -> canvas.drawRect(
                        c.single(0), c.single(1), c.single(0) + c.single(2), c.single(1) + c.single(3), paint);
            case 'Q', 'B', 'H' -> {
                RRect shape = RRect.Companion.makeXYWH(c.single(0), c.single(1), c.single(2), c.single(3), c.single(4));
                yield () -> canvas.drawRRect(shape, paint);
            }
            case 'C' -> () -> canvas.drawCircle(c.single(0), c.single(1), c.single(2), paint);
            case 'L' -> () -> canvas.drawLine(c.single(0), c.single(1), c.single(2), c.single(3), paint);
            case 'F', 'S', 'D' -> () -> canvas.drawPath(paths.get(c.whole(0)), paint);
            case 'I' ->
                place(
                        sprite,
                        Rect.Companion.makeXYWH(c.single(0), c.single(1), sprite.getWidth(), sprite.getHeight()),
                        0,
                        paint);
            case 'J' ->
                place(
                        photo,
                        Rect.Companion.makeXYWH(
                                c.single(0) - c.single(2) / 2, c.single(1) - c.single(3) / 2, c.single(2), c.single(3)),
                        c.at(4),
                        paint);
            case 'K' ->
                () -> {
                    canvas.save();
                    canvas.clipPath(paths.get(c.whole(0)), true);
                };
            case 'Y', 'U' ->
                () -> canvas.saveLayer(
                        c.single(0), c.single(1), c.single(0) + c.single(2), c.single(1) + c.single(3), paint);
            case 'T' -> {
                Font font = new Font(typeface, c.single(2));
                font.setSubpixel(true);
                font.setHinting(FontHinting.NONE);
                short[] ids = font.getStringGlyphs(c.text());
                TextBlob glyphs = TextBlob.Companion.makeFromPosH(ids, font.getXPositions(ids, 0), 0, font);
                yield () -> canvas.drawTextBlob(glyphs, c.single(0), c.single(1), paint);
            }
            case 'E' -> canvas::restore;
            default -> throw new IllegalArgumentException("command " + c.letter());
        };
    }

    private static Paint paint(Command c) {
        Paint paint = new Paint();
        paint.setColor("GIJ".indexOf(c.letter()) >= 0 ? 0xFF000000 : c.color());
        paint.setAntiAlias(true);
        if ("BLSD".indexOf(c.letter()) >= 0) {
            paint.setMode(PaintMode.STROKE);
            paint.setStrokeWidth(c.letter() == 'B' ? 1 : c.single(c.letter() == 'L' ? 4 : 1));
            paint.setStrokeJoin(c.letter() == 'S' && c.at(2) == 1 ? PaintStrokeJoin.MITER : PaintStrokeJoin.BEVEL);
        }
        switch (c.letter()) {
            case 'D' -> paint.setPathEffect(PathEffect.Companion.makeDash(new float[] {c.single(2), c.single(3)}, 0));
            case 'G' -> paint.setShader(gradient(c));
            case 'H' -> paint.setMaskFilter(MaskFilter.Companion.makeBlur(FilterBlurMode.NORMAL, c.single(5), true));
            case 'U' ->
                paint.setImageFilter(
                        ImageFilter.Companion.makeBlur(c.single(4), c.single(4), FilterTileMode.DECAL, null, null));
            default -> {}
        }
        return paint;
    }

    @Override
    public long draw(double shift) {
        long start = System.nanoTime();
        canvas.clear(background).save();
        canvas.translate((float) (placing.x() + shift), (float) (placing.y() + shift));
        canvas.rotate((float) Math.toDegrees(placing.radians()))
                .scale((float) placing.scale(), (float) placing.scale());
        steps.forEach(Runnable::run);
        canvas.restore();
        return System.nanoTime() - start;
    }

    @Override
    public int[] pixels() {
        Bitmap copy = new Bitmap();
        copy.allocPixels(bgra(surface.getWidth(), surface.getHeight()));
        surface.readPixels(copy, 0, 0);
        int[] pixels = new int[surface.getWidth() * surface.getHeight()];
        ByteBuffer.wrap(copy.peekPixels().getBuffer().getBytes())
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
