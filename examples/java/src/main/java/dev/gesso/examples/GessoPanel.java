package dev.gesso.examples;

import dev.gesso.awt.GessoGraphics2D;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.function.BiConsumer;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import org.jfree.chart.JFreeChart;

/** A Swing component whose content Gesso paints, at the full resolution of the screen. */
@SuppressWarnings("serial")
public final class GessoPanel extends JComponent {
    private final BiConsumer<Graphics2D, Dimension> painter;
    private BufferedImage pixels = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);

    /** {@code painter} gets the component's size. */
    public GessoPanel(BiConsumer<Graphics2D, Dimension> painter) {
        this.painter = painter;
        setOpaque(true);
    }

    @Override
    protected void paintComponent(Graphics screen) {
        double scale = ((Graphics2D) screen).getTransform().getScaleX();
        int width = Math.max((int) Math.ceil(getWidth() * scale), 1);
        int height = Math.max((int) Math.ceil(getHeight() * scale), 1);
        if (width != pixels.getWidth() || height != pixels.getHeight()) {
            pixels = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        }
        GessoGraphics2D.paint(pixels, g -> {
            g.scale(scale, scale);
            g.setClip(screen.getClip());
            g.setBackground(Color.WHITE);
            g.clearRect(0, 0, width, height);
            painter.accept(g, getSize());
        });
        ((Graphics2D) screen).drawImage(pixels, AffineTransform.getScaleInstance(1 / scale, 1 / scale), null);
    }

    /** Shows a chart in a window. */
    public static void main(String[] args) {
        SwingUtilities.invokeLater(() -> {
            JFreeChart chart = ChartToPng.chart();
            JFrame frame = new JFrame("Gesso in Swing");
            frame.add(new GessoPanel((g, size) -> chart.draw(g, new Rectangle(size))));
            frame.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
            frame.setSize(1000, 600);
            frame.setVisible(true);
        });
    }
}
