package dev.gesso.awt;

import dev.gesso.MaskSet;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The glyphs of one font under one transform. Only Java2D can reach its own fonts, so it rasterizes each glyph once, and
 * the engine keeps the masks. Any thread may use a strike.
 */
final class Strike {
    /** Below this, Java2D lays out no character specially. */
    static final int SIMPLE_CHARS = 0x300;

    private static final int MOST_STRIKES = 512;
    private static final long MOST_BYTES = 32 << 20;
    private static final int MOST_MASKS = 60_000;
    private static final int TYPICAL_OUTLINE_BYTES = 2048;

    private static final Map<Key, Strike> ALL = new ConcurrentHashMap<>();
    private static final AtomicLong BYTES = new AtomicLong();

    /** The context's transform has no translation. */
    record Key(Font font, FontRenderContext context, int face) {
        Key(Font font, FontRenderContext context) {
            this(font, context, Faces.fingerprint(font));
        }
    }

    /** A character's mask, or -1 if it is blank, and its advance in user space. */
    record Letter(int mask, float advanceX, float advanceY) {}

    /** A glyph at the origin, in user space. */
    record Outline(Shape shape, Rectangle2D bounds) {}

    final MaskSet masks = new MaskSet();
    final Key key;

    private final Map<Integer, Integer> masksByGlyph = new ConcurrentHashMap<>();
    private final Map<Integer, Outline> outlines = new ConcurrentHashMap<>();
    private final Letter[] letters = new Letter[SIMPLE_CHARS];

    private Strike(Key key) {
        this.key = key;
    }

    static Strike of(Key key) {
        Strike found = ALL.get(key);
        if (BYTES.get() > MOST_BYTES
                || (found == null ? ALL.size() >= MOST_STRIKES : found.masksByGlyph.size() > MOST_MASKS)) {
            // Other threads may be drawing with these, so they are left to the collector.
            ALL.clear();
            BYTES.set(0);
            found = null;
        }
        return found == null ? ALL.computeIfAbsent(key, Strike::new) : found;
    }

    Letter letter(char code) {
        Letter letter = letters[code];
        if (letter == null) {
            GlyphVector glyph = key.font.createGlyphVector(key.context, new char[] {code});
            Point2D advance = glyph.getGlyphPosition(1);
            letter = new Letter(mask(glyph.getGlyphCode(0)), (float) advance.getX(), (float) advance.getY());
            letters[code] = letter;
        }
        return letter;
    }

    int mask(int glyph) {
        Integer found = masksByGlyph.get(glyph);
        return found == null ? masksByGlyph.computeIfAbsent(glyph, this::rasterize) : found;
    }

    Outline outline(int glyph) {
        Outline found = outlines.get(glyph);
        return found == null ? outlines.computeIfAbsent(glyph, this::trace) : found;
    }

    private Outline trace(int code) {
        Shape shape = key.font.createGlyphVector(key.context, new int[] {code}).getOutline();
        BYTES.addAndGet(TYPICAL_OUTLINE_BYTES);
        return new Outline(shape, shape.getBounds2D());
    }

    private int rasterize(int code) {
        GlyphVector glyph = key.font.createGlyphVector(key.context, new int[] {code});
        Rectangle box = glyph.getPixelBounds(key.context, 0, 0);
        if (box.isEmpty()) {
            return -1;
        }
        BufferedImage image = new BufferedImage(box.width, box.height, BufferedImage.TYPE_BYTE_GRAY);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, key.context.getAntiAliasingHint());
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, key.context.getFractionalMetricsHint());
        graphics.translate(-box.x, -box.y);
        graphics.transform(key.context.getTransform());
        graphics.drawGlyphVector(glyph, 0, 0);
        graphics.dispose();
        BYTES.addAndGet(256 + box.width * box.height);
        return masks.add(
                (byte[]) image.getRaster().getDataElements(0, 0, box.width, box.height, null), box.x, box.y, box.width);
    }
}
