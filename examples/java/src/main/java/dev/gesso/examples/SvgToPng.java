package dev.gesso.examples;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.view.FloatSize;
import com.github.weisj.jsvg.view.ViewBox;
import dev.gesso.awt.GessoGraphics2D;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Paths;
import java.util.Objects;

/** Draws an SVG file with JSVG. Usage: SvgToPng IN.svg OUT.png */
public final class SvgToPng {
    private SvgToPng() {}

    /** Draws at the size that the file gives. */
    public static void draw(SVGDocument svg, Graphics2D g) {
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        svg.render(null, g, new ViewBox(sizeOf(svg)));
    }

    /** Percentages are of its view box. */
    private static FloatSize sizeOf(SVGDocument svg) {
        return svg.sizeForViewport(svg.viewBox());
    }

    /** Takes the two files. */
    public static void main(String[] args) throws IOException {
        SVGDocument svg = Objects.requireNonNull(
                new SVGLoader().load(new File(args[0]).toURI().toURL()), args[0] + " cannot be read as SVG");
        BufferedImage image = new BufferedImage(
                (int) Math.ceil(sizeOf(svg).width), (int) Math.ceil(sizeOf(svg).height), BufferedImage.TYPE_INT_ARGB);
        GessoGraphics2D.paint(image, g -> draw(svg, g));
        GessoGraphics2D.writePng(image, Paths.get(args[1]));
    }
}
