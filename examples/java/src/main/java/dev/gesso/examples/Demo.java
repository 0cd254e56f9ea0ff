package dev.gesso.examples;

import dev.gesso.App;
import dev.gesso.Canvas;
import dev.gesso.Colors;
import dev.gesso.Gesso;
import dev.gesso.GessoException;
import dev.gesso.LineJoin;
import dev.gesso.Path;
import dev.gesso.PathBuilder;
import dev.gesso.PixelFormat;
import dev.gesso.Status;
import dev.gesso.Stroke;
import dev.gesso.Surface;
import java.io.IOException;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Draws every US county beside a dense chart, in one call to the engine. */
public final class Demo {
    private static final int[] PALETTE = {0xFF1C7ED6, 0xFF0CA678, 0xFFF59F00, 0xFFE8590C, 0xFFAE3EC9, 0xFF1098AD};
    private static final Stroke GRID = Stroke.hairline().withDashes(4, 4);
    private static final Stroke BORDER = Stroke.of(0.5).inPixels().withJoin(LineJoin.BEVEL);
    private static final Stroke LINE = Stroke.of(1).withJoin(LineJoin.BEVEL);

    private record Region(Path outline, int color) {}

    private final List<Region> regions = new ArrayList<>();
    private final double[][] walks = new double[PALETTE.length][2 * 10_000];
    private final float[][] dots = new float[PALETTE.length][3 * 3_000];

    Demo() throws IOException {
        Random random = new Random(2);
        PathBuilder outline = new PathBuilder();
        for (Counties.County county : Counties.load()) {
            outline.reset();
            for (List<double[]> ring : county.rings()) {
                outline.moveTo(ring.getFirst()[0], ring.getFirst()[1]);
                ring.stream().skip(1).forEach(point -> outline.lineTo(point[0], point[1]));
                outline.close();
            }
            int color = Colors.withAlpha(PALETTE[county.state() % PALETTE.length], random.nextDouble(0.45, 1));
            regions.add(new Region(outline.build(), color));
        }
        for (int series = 0; series < PALETTE.length; series++) {
            inventData(series, random);
        }
    }

    private void inventData(int series, Random random) {
        double[] walk = walks[series];
        double level = 0;
        for (int i = 0; i < walk.length; i += 2) {
            level = 0.998 * level + random.nextGaussian();
            walk[i] = 600.0 * i / walk.length;
            walk[i + 1] = 50 + 56 * series + level;
        }
        float[] cloud = dots[series];
        for (int i = 0; i < cloud.length; i += 3) {
            cloud[i] = (float) random.nextGaussian(90 + 84 * series, 34);
            cloud[i + 1] = (float) random.nextGaussian(190 + 90 * Math.sin(2 * series), 34);
            cloud[i + 2] = 1.5f;
        }
    }

    void paint(Canvas canvas) {
        canvas.clear(Colors.WHITE)
                .setColor(0xFF343A40)
                .setFont(30)
                .drawText("The counties of the United States", 640, 60);

        canvas.save().translate(84, 50).scale(1.22).setStroke(BORDER);
        for (Region region : regions) {
            canvas.setColor(region.color).fillPath(region.outline);
            canvas.setColor(Colors.WHITE).strokePath(region.outline);
        }
        canvas.restore();

        startPlot(canvas, 1290, 30).setStroke(LINE);
        for (int series = 0; series < PALETTE.length; series++) {
            canvas.setColor(PALETTE[series]).strokePolyline(walks[series]);
        }
        canvas.restore();

        startPlot(canvas, 1290, 440);
        for (int series = 0; series < PALETTE.length; series++) {
            canvas.setColor(Colors.withAlpha(PALETTE[series], 0.4)).fillCircles(dots[series]);
        }
        canvas.restore();
    }

    private static Canvas startPlot(Canvas canvas, double x, double y) {
        canvas.save().translate(x, y).setColor(0xFFF5F7FA).fillRoundRect(0, 0, 600, 380, 10);
        canvas.setColor(0xFFCED4DA).setStroke(GRID).setSnapping(true);
        for (int row = 1; row < 5; row++) {
            canvas.strokeLine(0, 76 * row, 600, 76 * row);
        }
        return canvas.clipRect(0, 0, 600, 380);
    }

    /** Returns false if there is no display. */
    private boolean showInWindow() {
        try {
            App.run(app -> new MapViewer(app, canvas -> paint(canvas.scale(2.0 / 3)), 1280, 610));
            return true;
        } catch (GessoException failure) {
            if (failure.status() != Status.UNAVAILABLE) {
                throw failure;
            }
            return false;
        }
    }

    /** Takes {@code --png FILE}. Otherwise it opens a window, or with no display writes demo.png. */
    public static void main(String[] args) throws IOException {
        if (args.length != 0 && (args.length != 2 || !args[0].equals("--png"))) {
            System.err.println("usage: ./dev demo [--png FILE]");
            System.exit(2);
        }
        String file = args.length == 2 ? args[1] : "demo.png";
        Demo demo = new Demo();
        if (args.length == 0 && demo.showInWindow()) {
            return;
        }
        try (Surface surface = Surface.create(1920, 850, PixelFormat.BGRA_OPAQUE)) {
            double[] millis = new double[51];
            for (int frame = 0; frame < millis.length; frame++) {
                long start = System.nanoTime();
                surface.draw(demo::paint);
                millis[frame] = (System.nanoTime() - start) / 1e6;
            }
            Arrays.sort(millis);
            surface.writePng(Paths.get(file));
            System.out.printf(
                    "%,d counties, 60,000 line points and 18,000 dots: %.2f ms a frame (median; %s, %d threads)%nwrote %s%n",
                    demo.regions.size(), millis[millis.length / 2], Gesso.simdName(), Gesso.threadCount(), file);
        } catch (IOException failure) {
            System.err.println("cannot write " + file + ": " + failure);
            System.exit(1);
        }
    }
}
