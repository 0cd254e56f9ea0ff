package dev.gesso;

import java.util.Objects;

/** How part of a paragraph looks, such as {@code TextStyle.of(font, 16).withColor(BLUE).withUnderline()}. It is immutable. */
public final class TextStyle {
    // Null for the built-in font, and for the canvas's paint.
    private final Font font;
    private final Integer color;

    private final double size;
    private final double letterSpacing;
    private final int background;
    private final boolean underline;
    private final boolean strikeThrough;

    private TextStyle(
            Font font,
            double size,
            double letterSpacing,
            Integer color,
            int background,
            boolean underline,
            boolean strikeThrough) {
        this.font = font;
        this.size = size;
        this.letterSpacing = letterSpacing;
        this.color = color;
        this.background = background;
        this.underline = underline;
        this.strikeThrough = strikeThrough;
    }

    /** The built-in font, in the paint that the canvas has when the text is drawn. */
    public static TextStyle of(double size) {
        return new TextStyle(null, size, 0, null, 0, false, false);
    }

    /** A font, in the paint that the canvas has when the text is drawn. */
    public static TextStyle of(Font font, double size) {
        return of(size).withFont(font);
    }

    /** This style with another font. */
    public TextStyle withFont(Font font) {
        return new TextStyle(
                Objects.requireNonNull(font, "font"), size, letterSpacing, color, background, underline, strikeThrough);
    }

    /** This style with another size. */
    public TextStyle withSize(double size) {
        return new TextStyle(font, size, letterSpacing, color, background, underline, strikeThrough);
    }

    /** This style with more room, or less, after each character. */
    public TextStyle withLetterSpacing(double letterSpacing) {
        return new TextStyle(font, size, letterSpacing, color, background, underline, strikeThrough);
    }

    /** This style with a color of its own. */
    public TextStyle withColor(int color) {
        return new TextStyle(font, size, letterSpacing, color, background, underline, strikeThrough);
    }

    /** This style with a color behind the text. */
    public TextStyle withBackground(int background) {
        return new TextStyle(font, size, letterSpacing, color, background, underline, strikeThrough);
    }

    /** This style with a line under the text. */
    public TextStyle withUnderline() {
        return new TextStyle(font, size, letterSpacing, color, background, true, strikeThrough);
    }

    /** This style with a line through the text. */
    public TextStyle withStrikeThrough() {
        return new TextStyle(font, size, letterSpacing, color, background, underline, true);
    }

    /** Writes this style into a message, which keeps the font until it is reset. */
    void put(Recording message, int at) {
        long handle = font == null ? 0 : message.retain(font);
        message.encoder.putTextStyle(
                at,
                handle,
                size,
                letterSpacing,
                color == null ? 0 : color,
                color != null,
                background,
                underline,
                strikeThrough);
    }
}
