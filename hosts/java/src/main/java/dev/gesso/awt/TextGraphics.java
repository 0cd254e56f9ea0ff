package dev.gesso.awt;

import dev.gesso.Canvas;
import java.awt.Color;
import java.awt.Font;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.text.AttributedCharacterIterator;

/** The part of a context that draws text. Java2D lays it out, so it lands where FontMetrics and TextLayout say. */
abstract class TextGraphics extends ShapeGraphics {
    // Past this size in pixels, Java2D too draws outlines.
    private static final double LARGEST_MASK = 100;

    // The strike that was found last, and what it was found for.
    private Strike strike;
    private Font strikeFont;
    private FontRenderContext strikeContext;
    private Space strikeSpace;

    TextGraphics(Recorder recorder) {
        super(recorder);
    }

    TextGraphics(GraphicsState from, Recorder recorder) {
        super(from, recorder);
    }

    @Override
    public final void drawString(String text, int x, int y) {
        drawString(text, (float) x, (float) y);
    }

    @Override
    public final void drawString(String text, float x, float y) {
        if (text.isEmpty()) {
            return;
        }
        Font font = getFont();
        FontRenderContext context = getFontRenderContext();
        if (paint instanceof Color && !font.hasLayoutAttributes() && usesMasks(font)) {
            Canvas canvas = begin(true);
            if (canvas == null || !setPlainPaint()) {
                return;
            }
            Strike found = strikeOf(font, context);
            if (recorder.glyphs.addSimple(found, text, space, x, y)) {
                recorder.glyphs.record(canvas, found);
                return;
            }
        }
        char[] chars = text.toCharArray();
        if (font.hasLayoutAttributes() || Font.textRequiresLayout(chars, 0, chars.length)) {
            new TextLayout(text, font, context).draw(this, x, y);
        } else {
            drawGlyphVector(font.createGlyphVector(context, chars), x, y);
        }
    }

    @Override
    public final void drawString(AttributedCharacterIterator text, int x, int y) {
        drawString(text, (float) x, (float) y);
    }

    @Override
    public final void drawString(AttributedCharacterIterator text, float x, float y) {
        if (text.getBeginIndex() < text.getEndIndex()) {
            new TextLayout(text, getFontRenderContext()).draw(this, x, y);
        }
    }

    @Override
    public final void drawGlyphVector(GlyphVector glyphs, float x, float y) {
        FontRenderContext context = glyphs.getFontRenderContext();
        // The vector's own hints count, unless only this context asks for antialiasing.
        FontRenderContext hints =
                context.isAntiAliased() || !getFontRenderContext().isAntiAliased()
                        ? context
                        : new FontRenderContext(
                                null, getFontRenderContext().getAntiAliasingHint(), context.getFractionalMetricsHint());
        if (!usesMasks(glyphs.getFont()) || (glyphs.getLayoutFlags() & GlyphVector.FLAG_HAS_TRANSFORMS) != 0) {
            boolean usual = antialias;
            boolean wasPure = isPure;
            antialias = hints.isAntiAliased() || recorder.image == null;
            isPure = true;
            fill(shownOutline(glyphs, x, y));
            antialias = usual;
            isPure = wasPure;
            return;
        }
        prepareToReadPaint();
        Canvas canvas = begin(true);
        if (canvas != null) {
            if (!setPlainPaint()) {
                Rectangle2D box = glyphs.getVisualBounds();
                setRichPaint(
                        canvas,
                        new Rectangle2D.Double(box.getX() + x, box.getY() + y, box.getWidth(), box.getHeight()),
                        0,
                        Space.IDENTITY.transform);
            }
            Strike found = strikeOf(glyphs.getFont(), hints);
            recorder.glyphs.addAll(found, glyphs, space, x, y);
            recorder.glyphs.record(canvas, found);
        }
    }

    /** Java2D is slow to make an outline, so each glyph's is kept, and those outside the clip are left out. */
    private Shape shownOutline(GlyphVector glyphs, float x, float y) {
        AffineTransform back = Space.inverse(space.transform);
        if (back == null
                || glyphs.getFont().isTransformed()
                || (glyphs.getLayoutFlags() & GlyphVector.FLAG_HAS_TRANSFORMS) != 0) {
            return glyphs.getOutline(x, y);
        }
        Rectangle2D view = back.createTransformedShape(deviceClip().bounds()).getBounds2D();
        Strike found = Strike.of(new Strike.Key(glyphs.getFont(), glyphs.getFontRenderContext()));
        int total = glyphs.getNumGlyphs();
        int[] codes = glyphs.getGlyphCodes(0, total, null);
        float[] places = glyphs.getGlyphPositions(0, total, null);
        Path2D shown = new Path2D.Float();
        for (int i = 0; i < total; i++) {
            Strike.Outline glyph = found.outline(codes[i]);
            double atX = x + places[2 * i];
            double atY = y + places[2 * i + 1];
            if (glyph.bounds().intersects(view.getX() - atX, view.getY() - atY, view.getWidth(), view.getHeight())) {
                shown.append(glyph.shape().getPathIterator(AffineTransform.getTranslateInstance(atX, atY)), false);
            }
        }
        return shown;
    }

    /** Masks do not scale, and the caller's own canvas might. */
    private boolean usesMasks(Font font) {
        double size = Math.abs(font.getSize2D())
                * space.scale
                * (font.isTransformed() ? new Space(font.getTransform()).scale : 1);
        boolean isMoved =
                font.isTransformed() && (font.getTransform().getType() & AffineTransform.TYPE_TRANSLATION) != 0;
        return recorder.image != null && isDirect() && size <= LARGEST_MASK && !isMoved;
    }

    private Strike strikeOf(Font font, FontRenderContext context) {
        if (strike == null || font != strikeFont || context != strikeContext || space != strikeSpace) {
            // Colored fringes would need to know the screen, so the hints for them give gray levels.
            Object smoothing = context.getAntiAliasingHint();
            if (context.isAntiAliased() && smoothing != RenderingHints.VALUE_TEXT_ANTIALIAS_GASP) {
                smoothing = RenderingHints.VALUE_TEXT_ANTIALIAS_ON;
            }
            strike = Strike.of(new Strike.Key(
                    font, new FontRenderContext(space.linear(), smoothing, context.getFractionalMetricsHint())));
            strikeFont = font;
            strikeContext = context;
            strikeSpace = space;
        }
        return strike;
    }
}
