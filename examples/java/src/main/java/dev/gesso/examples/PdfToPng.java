package dev.gesso.examples;

import dev.gesso.awt.GessoGraphics2D;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.rendering.PDFRenderer;

/** Draws each page of a PDF file with PDFBox. Usage: PdfToPng IN.pdf FOLDER */
public final class PdfToPng {
    private static final float SCALE = 150 / 72f;

    private PdfToPng() {}

    /** A white image of the right size, at 150 dots to an inch. */
    public static BufferedImage blankPage(PDPage page) {
        PDRectangle box = page.getCropBox();
        boolean isTurned = page.getRotation() % 180 != 0;
        BufferedImage image = new BufferedImage(
                Math.round(SCALE * (isTurned ? box.getHeight() : box.getWidth())),
                Math.round(SCALE * (isTurned ? box.getWidth() : box.getHeight())),
                BufferedImage.TYPE_INT_RGB);
        // PDFBox clears only whole points, and A4 has a fraction more.
        GessoGraphics2D.paint(image, g -> {
            g.setColor(Color.WHITE);
            g.fillRect(0, 0, image.getWidth(), image.getHeight());
        });
        return image;
    }

    /** Pages count from 0. */
    public static void draw(PDFRenderer renderer, int page, Graphics2D g) throws IOException {
        g.setBackground(Color.WHITE);
        renderer.renderPageToGraphics(page, g, SCALE);
    }

    /** Takes the file and the folder for its pages. */
    public static void main(String[] args) throws IOException {
        try (PDDocument document = Loader.loadPDF(new File(args[0]))) {
            PDFRenderer renderer = new PDFRenderer(document);
            Path folder = Files.createDirectories(Path.of(args[1]));
            for (int page = 0; page < document.getNumberOfPages(); page++) {
                BufferedImage image = blankPage(document.getPage(page));
                Graphics2D graphics = GessoGraphics2D.create(image);
                draw(renderer, page, graphics);
                graphics.dispose();
                GessoGraphics2D.writePng(image, folder.resolve("page-" + (page + 1) + ".png"));
            }
        }
    }
}
