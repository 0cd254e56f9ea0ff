package dev.gesso.awt;

import dev.gesso.Canvas;
import java.awt.font.GlyphVector;
import java.awt.geom.AffineTransform;
import java.util.Arrays;

/** Collects masks and their origins in pixels, in memory that it reuses. */
final class GlyphRun {
    private int[] masks = new int[64];
    private float[] origins = new float[128];
    private int count;

    void add(int mask, float x, float y) {
        if (mask < 0) {
            return;
        }
        if (count == masks.length) {
            masks = Arrays.copyOf(masks, 2 * count);
            origins = Arrays.copyOf(origins, 4 * count);
        }
        masks[count] = mask;
        origins[2 * count] = x;
        origins[2 * count++ + 1] = y;
    }

    /** Returns false, and is empty, if the text has a character that needs more than a table. */
    boolean addSimple(Strike strike, String text, Space space, float x, float y) {
        float atX = (float) space.x(x, y);
        float atY = (float) space.y(x, y);
        AffineTransform m = space.transform;
        for (int i = 0; i < text.length(); i++) {
            char code = text.charAt(i);
            if (code >= Strike.SIMPLE_CHARS) {
                count = 0;
                return false;
            }
            Strike.Letter letter = strike.letter(code);
            add(letter.mask(), atX, atY);
            atX += (float) (m.getScaleX() * letter.advanceX() + m.getShearX() * letter.advanceY());
            atY += (float) (m.getShearY() * letter.advanceX() + m.getScaleY() * letter.advanceY());
        }
        return true;
    }

    void addAll(Strike strike, GlyphVector glyphs, Space space, float x, float y) {
        int total = glyphs.getNumGlyphs();
        int[] codes = glyphs.getGlyphCodes(0, total, null);
        float[] places = glyphs.getGlyphPositions(0, total, null);
        for (int i = 0; i < total; i++) {
            double userX = x + places[2 * i];
            double userY = y + places[2 * i + 1];
            add(strike.mask(codes[i]), (float) space.x(userX, userY), (float) space.y(userX, userY));
        }
    }

    /** Leaves it empty. */
    void record(Canvas canvas, Strike strike) {
        canvas.drawMasks(strike.masks, masks, origins, count);
        count = 0;
    }
}
