package dev.gesso.awt;

import dev.gesso.BlendMode;
import dev.gesso.Canvas;
import dev.gesso.Texture;
import java.awt.Color;
import java.awt.CompositeContext;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.util.function.Consumer;

/** Runs a composite of the user's own, which needs the pixels that are already there. */
final class OwnComposite {
    private OwnComposite() {}

    /** {@code colors} draws the source, and {@code cover} draws where it applies. Both stay inside {@code area}. */
    static void draw(Brush brush, Rectangle area, Consumer<Graphics2D> colors, Consumer<Graphics2D> cover) {
        BufferedImage source = aside(brush, area, colors);
        BufferedImage coverage = aside(brush, area, graphics -> {
            graphics.setColor(Color.WHITE);
            cover.accept(graphics);
        });
        Recorder recorder = brush.recorder;
        recorder.flush();
        // The pixels under a canvas cannot be read while it is being recorded, so there the composite sees none.
        BufferedImage below = recorder.image == null
                ? new BufferedImage(area.width, area.height, BufferedImage.TYPE_INT_ARGB)
                : recorder.image.getSubimage(area.x, area.y, area.width, area.height);
        ColorModel model = below.getColorModel();
        BufferedImage result = Rasters.imageOf(model, below.getRaster(), area.width, area.height);
        CompositeContext context =
                brush.composite.createContext(source.getColorModel(), model, brush.getRenderingHints());
        try {
            context.compose(source.getRaster(), result.getRaster(), result.getRaster());
        } finally {
            context.dispose();
        }

        // The result takes the place of what was there, as far as it is covered.
        Canvas canvas = recorder.begin(brush.deviceClip());
        Rectangle all = Rasters.boundsOf(result);
        Texture mask = recorder.textures.of(coverage, all, false);
        if (recorder.image != null) {
            recorder.setBlending(BlendMode.DESTINATION_OUT, 1);
            canvas.drawImage(mask, area.x, area.y);
        }
        recorder.setBlending(recorder.image == null ? BlendMode.SOURCE_OVER : BlendMode.PLUS, 1);
        canvas.saveLayer(1)
                .drawImage(recorder.textures.of(result, all, false), area.x, area.y)
                .beginMask()
                .drawImage(mask, area.x, area.y)
                .restore();
    }

    private static BufferedImage aside(Brush brush, Rectangle area, Consumer<Graphics2D> painter) {
        BufferedImage image = new BufferedImage(area.width, area.height, BufferedImage.TYPE_INT_ARGB);
        GessoGraphics2D graphics = new GessoGraphics2D(brush, new Recorder(image));
        graphics.setClip(null);
        graphics.setPaintMode();
        graphics.setTransform(AffineTransform.getTranslateInstance(-area.x, -area.y));
        graphics.transform(brush.space.transform);
        painter.accept(graphics);
        graphics.recorder.flush();
        return image;
    }
}
