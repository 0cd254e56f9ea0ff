package dev.gesso.awt;

import java.awt.Color;
import java.awt.Composite;
import java.awt.CompositeContext;
import java.awt.RenderingHints;
import java.awt.image.ColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;

/** What {@code getComposite} gives in XOR mode, so that setting it again brings the mode back. */
record XorMode(Color color) implements Composite {
    /** For a context other than Gesso's. */
    @Override
    public CompositeContext createContext(ColorModel sourceModel, ColorModel targetModel, RenderingHints hints) {
        return new CompositeContext() {
            @Override
            public void compose(Raster source, Raster below, WritableRaster out) {
                for (int y = 0; y < Math.min(source.getHeight(), below.getHeight()); y++) {
                    for (int x = 0; x < Math.min(source.getWidth(), below.getWidth()); x++) {
                        int over = sourceModel.getRGB(
                                source.getDataElements(source.getMinX() + x, source.getMinY() + y, null));
                        int under = targetModel.getRGB(
                                below.getDataElements(below.getMinX() + x, below.getMinY() + y, null));
                        int flipped = over < 0 ? under ^ (over ^ color.getRGB()) & 0xFFFFFF : under;
                        out.setDataElements(
                                out.getMinX() + x, out.getMinY() + y, targetModel.getDataElements(flipped, null));
                    }
                }
            }

            @Override
            public void dispose() {
                // It holds nothing.
            }
        };
    }
}
