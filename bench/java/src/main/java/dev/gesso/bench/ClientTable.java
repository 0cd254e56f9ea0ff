package dev.gesso.bench;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.SVGLoader;
import dev.gesso.awt.GessoGraphics2D;
import dev.gesso.examples.ChartToPng;
import dev.gesso.examples.PdfToPng;
import dev.gesso.examples.SvgToPng;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.jfree.chart.JFreeChart;

/** Times programs that were written for Java2D, on it and on Gesso, with all their own work counted. */
final class ClientTable {
    private static final int THREADS = 16;
    private static final int WARMING_ROUNDS = 12;
    private static final long TURN_NANOS = 100_000_000;

    private static final List<Function<BufferedImage, Graphics2D>> CONTEXTS =
            List.of(BufferedImage::createGraphics, image -> {
                GessoGraphics2D graphics = GessoGraphics2D.create(image);
                graphics.setThreads(1);
                return graphics;
            });

    private static final ExecutorService POOL = Executors.newCachedThreadPool();

    private interface Painter {
        void paint(Graphics2D graphics) throws IOException;
    }

    private final int type;
    private final int rounds;

    ClientTable(int type, int rounds) {
        this.type = type;
        this.rounds = rounds;
    }

    /** Each document is an SVG or PDF file. */
    void print(List<Path> documents) throws IOException {
        System.out.println("\n| microseconds an image | Java2D | Gesso | lead |\n|---|---|---|---|");
        printRow("64x64, three shapes", 64, 64, 1, ClientTable::threeShapes);
        printRow("the same on " + THREADS + " threads", 64, 64, THREADS, ClientTable::threeShapes);
        JFreeChart chart = ChartToPng.chart();
        printRow("JFreeChart", 1000, 600, 1, g -> chart.draw(g, new Rectangle(1000, 600)));
        for (Path file : documents) {
            if (file.toString().endsWith(".pdf")) {
                try (PDDocument document = Loader.loadPDF(file.toFile())) {
                    int page = document.getNumberOfPages() / 2;
                    BufferedImage size = PdfToPng.blankPage(document.getPage(page));
                    PDFRenderer renderer = new PDFRenderer(document);
                    printRow(
                            "PDFBox, " + file.getFileName(),
                            size.getWidth(),
                            size.getHeight(),
                            1,
                            g -> PdfToPng.draw(renderer, page, g));
                }
            } else {
                SVGDocument svg = new SVGLoader().load(file.toUri().toURL());
                double scale = 1000 / Math.max(svg.size().width, svg.size().height);
                printRow("JSVG, " + file.getFileName(), 1000, 1000, 1, g -> {
                    g.scale(scale, scale);
                    SvgToPng.draw(svg, g);
                });
            }
        }
    }

    private static void threeShapes(Graphics2D g) {
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.fillRect(0, 0, 64, 64);
        g.setColor(Color.BLUE);
        g.fillOval(8, 8, 48, 48);
        g.setColor(Color.RED);
        g.drawLine(4, 60, 60, 20);
    }

    private void printRow(String name, int width, int height, int threads, Painter painter) {
        List<BufferedImage> images = IntStream.range(0, threads)
                .mapToObj(each -> new BufferedImage(width, height, type))
                .toList();
        double[] medians = Turns.medians(
                CONTEXTS.size(), WARMING_ROUNDS, rounds, engine -> takeTurn(images, CONTEXTS.get(engine), painter));
        System.out.printf(
                Locale.ROOT, "| %s | %.1f | %.1f | %.1fx |%n", name, medians[0], medians[1], medians[0] / medians[1]);
    }

    /** Each image has a thread. Returns the time that passed for each one that was drawn. */
    private static double takeTurn(
            List<BufferedImage> images, Function<BufferedImage, Graphics2D> contexts, Painter painter) {
        long start = System.nanoTime();
        List<Future<Integer>> counts = new ArrayList<>();
        for (BufferedImage image : images) {
            counts.add(POOL.submit(() -> {
                int count = 0;
                for (; count == 0 || System.nanoTime() - start < TURN_NANOS; count++) {
                    Graphics2D graphics = contexts.apply(image);
                    painter.paint(graphics);
                    graphics.dispose();
                }
                return count;
            }));
        }
        int total = 0;
        try {
            for (Future<Integer> count : counts) {
                total += count.get();
            }
        } catch (InterruptedException | ExecutionException failure) {
            throw new IllegalStateException(failure);
        }
        return (System.nanoTime() - start) / 1e3 / total;
    }
}
