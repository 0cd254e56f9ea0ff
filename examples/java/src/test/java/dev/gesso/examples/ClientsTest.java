package dev.gesso.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.formdev.flatlaf.FlatLightLaf;
import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.SVGLoader;
import java.awt.Color;
import java.awt.Component;
import java.awt.Container;
import java.awt.Graphics2D;
import java.awt.GridLayout;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JRadioButton;
import javax.swing.JScrollPane;
import javax.swing.JSlider;
import javax.swing.JSpinner;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.JTree;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.blend.BlendMode;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.apache.pdfbox.pdmodel.graphics.state.PDExtendedGraphicsState;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.jfree.chart.ChartFactory;
import org.jfree.chart.JFreeChart;
import org.jfree.data.category.DefaultCategoryDataset;
import org.jfree.data.general.DefaultPieDataset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Libraries that were written for Java2D give the same pictures on Gesso. */
class ClientsTest {
    private static final int RGB = BufferedImage.TYPE_INT_RGB;

    @Test
    void jsvg() throws IOException {
        SVGDocument svg = new SVGLoader().load(getClass().getResource("/poster.svg"));
        Comparison.assertAlike("jsvg", 480, 320, BufferedImage.TYPE_INT_ARGB, g -> SvgToPng.draw(svg, g));
    }

    @Test
    void jfreechart() throws IOException {
        DefaultPieDataset<String> shares = new DefaultPieDataset<>();
        DefaultCategoryDataset sales = new DefaultCategoryDataset();
        for (String fruit : List.of("Fig", "Apple", "Apricot", "Gooseberry")) {
            shares.setValue(fruit, fruit.length());
            sales.addValue(fruit.length(), "Sold", fruit);
            sales.addValue(fruit.charAt(1) % 9, "Left", fruit);
        }
        List<JFreeChart> charts = List.of(
                ChartToPng.chart(),
                ChartFactory.createPieChart("Shares", shares),
                ChartFactory.createBarChart("Sales", "Fruit", "Crates", sales));
        for (JFreeChart chart : charts) {
            Comparison.assertAlike(
                    "chart" + charts.indexOf(chart), 560, 360, RGB, g -> chart.draw(g, new Rectangle(560, 360)));
        }
    }

    @Test
    void pdfbox(@TempDir Path folder) throws IOException {
        try (PDDocument document = letter()) {
            BufferedImage page = PdfToPng.blankPage(document.getPage(0));
            Comparison.assertAlike(
                    "pdfbox",
                    page.getWidth(),
                    page.getHeight(),
                    RGB,
                    g -> PdfToPng.draw(new PDFRenderer(document), 0, g));
            document.save(folder.resolve("letter.pdf").toFile());
            PdfToPng.main(new String[] {folder.resolve("letter.pdf").toString(), folder.toString()});
            assertEquals(
                    Color.WHITE.getRGB(),
                    ImageIO.read(folder.resolve("page-1.png").toFile()).getRGB(0, 0));
        }
    }

    @Test
    void aFlatLafForm() throws IOException {
        FlatLightLaf.setup();
        JPanel form = form();
        for (int scale = 1; scale <= 2; scale++) {
            int by = scale;
            Comparison.assertAlike("form" + scale, by * form.getWidth(), by * form.getHeight(), RGB, g -> {
                g.scale(by, by);
                form.print(g);
            });
        }
    }

    @Test
    void theSwingComponentPaintsAtTheScreensScale() {
        GessoPanel panel = new GessoPanel((g, size) -> {
            g.setColor(Color.RED);
            g.fill(new Rectangle2D.Double(0, 0, size.width - 0.5, size.height));
        });
        panel.setSize(10, 10);
        BufferedImage screen = new BufferedImage(20, 20, RGB);
        Graphics2D graphics = screen.createGraphics();
        graphics.scale(2, 2);
        panel.print(graphics);
        assertEquals(
                List.of(Color.RED, Color.WHITE),
                List.of(new Color(screen.getRGB(18, 19)), new Color(screen.getRGB(19, 19))));
    }

    private static PDDocument letter() throws IOException {
        PDDocument document = new PDDocument();
        document.addPage(new PDPage(new PDRectangle(260, 220)));
        BufferedImage picture = new BufferedImage(16, 16, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < 256; i++) {
            picture.setRGB(i % 16, i / 16, 0xC0000080 + (i % 16 << 20) + (i / 16 << 12));
        }
        try (PDPageContentStream page = new PDPageContentStream(document, document.getPage(0))) {
            page.beginText();
            page.setFont(
                    PDType0Font.load(
                            document,
                            Path.of(System.getenv("GESSO_TEST_FONTS"), "DejaVuSerif.ttf")
                                    .toFile()),
                    10);
            page.newLineAtOffset(12, 200);
            page.showText("Dear reader, here are 3 figures (of ½ size).");
            page.endText();
            page.drawImage(LosslessFactory.createFromImage(document, picture), 12, 90, 90, 90);
            page.setLineDashPattern(new float[] {6, 2}, 0);
            page.addRect(120, 90, 120, 90);
            page.stroke();
            page.moveTo(20, 20);
            page.curveTo(60, 200, 200, 200, 240, 20);
            page.clip();
            PDExtendedGraphicsState multiply = new PDExtendedGraphicsState();
            multiply.setBlendMode(BlendMode.MULTIPLY);
            page.setGraphicsStateParameters(multiply);
            page.setNonStrokingColor(Color.ORANGE);
            page.addRect(0, 50, 260, 70);
            page.fill();
        }
        return document;
    }

    private static JPanel form() {
        JProgressBar progress = new JProgressBar();
        progress.setValue(60);
        progress.setStringPainted(true);
        JTabbedPane tabs = new JTabbedPane();
        tabs.add("Tree", new JScrollPane(new JTree()));
        tabs.add("Table", new JTable(3, 3));
        JPanel fields = new JPanel(new GridLayout(0, 2, 8, 8));
        List.of(
                        new JLabel("<html>Your <b>name</b>"),
                        new JTextField("Type here"),
                        new JCheckBox("Remember", true),
                        new JRadioButton("Weekly", true),
                        new JComboBox<>(new String[] {"Small"}),
                        new JSpinner(),
                        new JSlider(),
                        progress,
                        new JButton("Save"),
                        new JTable(2, 3))
                .forEach(fields::add);
        JPanel form = new JPanel(new GridLayout(2, 1, 8, 8));
        form.add(fields);
        form.add(tabs);
        form.setSize(300, 340);
        layOut(form);
        return form;
    }

    private static void layOut(Component component) {
        component.doLayout();
        if (component instanceof Container container) {
            List.of(container.getComponents()).forEach(ClientsTest::layOut);
        }
    }
}
