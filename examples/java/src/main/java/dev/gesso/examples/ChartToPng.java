package dev.gesso.examples;

import dev.gesso.awt.GessoGraphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Paths;
import java.util.List;
import java.util.Random;
import org.jfree.chart.ChartFactory;
import org.jfree.chart.JFreeChart;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;

/** Draws a chart with JFreeChart. Usage: ChartToPng OUT.png */
public final class ChartToPng {
    private ChartToPng() {}

    /** Three series of 2,000 points. */
    public static JFreeChart chart() {
        XYSeriesCollection data = new XYSeriesCollection();
        Random random = new Random(1);
        for (String name : List.of("North", "South", "West")) {
            XYSeries series = new XYSeries(name);
            double level = 0;
            for (int minute = 0; minute < 2_000; minute++) {
                level += random.nextGaussian();
                series.add(minute, level);
            }
            data.addSeries(series);
        }
        return ChartFactory.createXYLineChart("Made-up readings", "Minute", "Level", data);
    }

    /** Takes the file to write. */
    public static void main(String[] args) throws IOException {
        BufferedImage image = new BufferedImage(1000, 600, BufferedImage.TYPE_INT_RGB);
        GessoGraphics2D.paint(image, g -> chart().draw(g, new Rectangle(image.getWidth(), image.getHeight())));
        GessoGraphics2D.writePng(image, Paths.get(args[0]));
    }
}
