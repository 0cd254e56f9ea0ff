package dev.gesso.awt;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.util.Arrays;
import java.util.Objects;

/** Tells apart fonts that are equal in name and size but come from different files, as subsets of one font do. */
final class Faces {
    private static final String SAMPLE = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    private static final FontRenderContext PLAIN = new FontRenderContext(null, false, false);

    private record Known(Font font, int fingerprint) {}

    // By identity. Threads that race here at worst work one out again.
    private static final Known[] RECENT = new Known[256];

    private Faces() {}

    static int fingerprint(Font font) {
        int slot = System.identityHashCode(font) % RECENT.length;
        Known known = RECENT[slot];
        if (known == null || known.font != font) {
            int[] codes = font.createGlyphVector(PLAIN, SAMPLE).getGlyphCodes(0, SAMPLE.length(), null);
            known = new Known(font, Objects.hash(font.getClass(), font.getNumGlyphs(), Arrays.hashCode(codes)));
            RECENT[slot] = known;
        }
        return known.fingerprint;
    }
}
