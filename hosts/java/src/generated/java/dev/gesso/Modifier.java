// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** A property that every widget has. */
public enum Modifier {
    /** Room inside all its edges. */
    PADDING(Layout.MODIFIER_PADDING),
    /** Room inside its sides. */
    PADDING_X(Layout.MODIFIER_PADDING_X),
    /** Room inside its top and bottom. */
    PADDING_Y(Layout.MODIFIER_PADDING_Y),
    /** Room inside the side where lines start. */
    PADDING_START(Layout.MODIFIER_PADDING_START),
    /** Room inside the side where lines end. */
    PADDING_END(Layout.MODIFIER_PADDING_END),
    /** Room inside its top. */
    PADDING_TOP(Layout.MODIFIER_PADDING_TOP),
    /** Room inside its bottom. */
    PADDING_BOTTOM(Layout.MODIFIER_PADDING_BOTTOM),
    /** Its width, padding included, as far as its parent allows. */
    WIDTH(Layout.MODIFIER_WIDTH),
    /** Its height, padding included, as far as its parent allows. */
    HEIGHT(Layout.MODIFIER_HEIGHT),
    /** Its least width. */
    MIN_WIDTH(Layout.MODIFIER_MIN_WIDTH),
    /** Its greatest width. */
    MAX_WIDTH(Layout.MODIFIER_MAX_WIDTH),
    /** Its least height. */
    MIN_HEIGHT(Layout.MODIFIER_MIN_HEIGHT),
    /** Its greatest height. */
    MAX_HEIGHT(Layout.MODIFIER_MAX_HEIGHT),
    /** Whether it is as wide as it may be. */
    FILL_WIDTH(Layout.MODIFIER_FILL_WIDTH),
    /** Whether it is as high as it may be. */
    FILL_HEIGHT(Layout.MODIFIER_FILL_HEIGHT),
    /** Its width over its height. */
    ASPECT_RATIO(Layout.MODIFIER_ASPECT_RATIO),
    /** Its share of the length that a row or column has left. */
    WEIGHT(Layout.MODIFIER_WEIGHT),
    /** Where it lies across a column or box. */
    ALIGN_X(Layout.MODIFIER_ALIGN_X),
    /** Where it lies down a row or box. */
    ALIGN_Y(Layout.MODIFIER_ALIGN_Y),
    /** Moves it along the line, and leaves its siblings where they are. */
    OFFSET_X(Layout.MODIFIER_OFFSET_X),
    /** Moves it down, and leaves its siblings where they are. */
    OFFSET_Y(Layout.MODIFIER_OFFSET_Y),
    /** The side that it and all inside it start from. */
    DIRECTION(Layout.MODIFIER_DIRECTION),
    /** The color behind it. */
    BACKGROUND(Layout.MODIFIER_BACKGROUND),
    /** The color of the text and icons in it. */
    COLOR(Layout.MODIFIER_COLOR),
    /** The color of a line inside its edge. */
    BORDER(Layout.MODIFIER_BORDER),
    /** The width of that line. The default is 1. */
    BORDER_WIDTH(Layout.MODIFIER_BORDER_WIDTH),
    /** The radius of its corners. */
    RADIUS(Layout.MODIFIER_RADIUS),
    /** How far it is raised. */
    SHADOW(Layout.MODIFIER_SHADOW),
    /** Whether what is inside it is cut to its shape. */
    CLIP(Layout.MODIFIER_CLIP),
    /** Its opacity, from 0 to 1. */
    ALPHA(Layout.MODIFIER_ALPHA),
    /** Whether it and all inside it are dimmed and take no input. */
    DISABLED(Layout.MODIFIER_DISABLED),
    /** Whether it can take the focus. */
    FOCUSABLE(Layout.MODIFIER_FOCUSABLE),
    /** Whether it takes the focus when it is made. */
    AUTOFOCUS(Layout.MODIFIER_AUTOFOCUS),
    /** The look of the pointer over it. */
    CURSOR(Layout.MODIFIER_CURSOR),
    /** What shows when the pointer rests on it. */
    TOOLTIP(Layout.MODIFIER_TOOLTIP),
    /** What it is to a screen reader. */
    ROLE(Layout.MODIFIER_ROLE),
    /** Its name to a screen reader. */
    LABEL(Layout.MODIFIER_LABEL),
    /** Runs when it is clicked, or gets Enter or Space. */
    ON_CLICK(Layout.MODIFIER_ON_CLICK),
    /** Is told when it gains or loses the focus. */
    ON_FOCUS(Layout.MODIFIER_ON_FOCUS),
    /** Gets what the pointer does over it, and while it is dragged from it. */
    ON_POINTER(Layout.MODIFIER_ON_POINTER),
    /** Gets turns of the wheel over it. */
    ON_WHEEL(Layout.MODIFIER_ON_WHEEL),
    /** Gets keys before the focused widget inside it does, and says whether it consumed them. */
    ON_KEY(Layout.MODIFIER_ON_KEY),
    /** Is told its size, at first and after each change. */
    ON_SIZE(Layout.MODIFIER_ON_SIZE);

    final int code;

    Modifier(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static Modifier of(int code) {
        return switch (code) {
            case Layout.MODIFIER_PADDING -> PADDING;
            case Layout.MODIFIER_PADDING_X -> PADDING_X;
            case Layout.MODIFIER_PADDING_Y -> PADDING_Y;
            case Layout.MODIFIER_PADDING_START -> PADDING_START;
            case Layout.MODIFIER_PADDING_END -> PADDING_END;
            case Layout.MODIFIER_PADDING_TOP -> PADDING_TOP;
            case Layout.MODIFIER_PADDING_BOTTOM -> PADDING_BOTTOM;
            case Layout.MODIFIER_WIDTH -> WIDTH;
            case Layout.MODIFIER_HEIGHT -> HEIGHT;
            case Layout.MODIFIER_MIN_WIDTH -> MIN_WIDTH;
            case Layout.MODIFIER_MAX_WIDTH -> MAX_WIDTH;
            case Layout.MODIFIER_MIN_HEIGHT -> MIN_HEIGHT;
            case Layout.MODIFIER_MAX_HEIGHT -> MAX_HEIGHT;
            case Layout.MODIFIER_FILL_WIDTH -> FILL_WIDTH;
            case Layout.MODIFIER_FILL_HEIGHT -> FILL_HEIGHT;
            case Layout.MODIFIER_ASPECT_RATIO -> ASPECT_RATIO;
            case Layout.MODIFIER_WEIGHT -> WEIGHT;
            case Layout.MODIFIER_ALIGN_X -> ALIGN_X;
            case Layout.MODIFIER_ALIGN_Y -> ALIGN_Y;
            case Layout.MODIFIER_OFFSET_X -> OFFSET_X;
            case Layout.MODIFIER_OFFSET_Y -> OFFSET_Y;
            case Layout.MODIFIER_DIRECTION -> DIRECTION;
            case Layout.MODIFIER_BACKGROUND -> BACKGROUND;
            case Layout.MODIFIER_COLOR -> COLOR;
            case Layout.MODIFIER_BORDER -> BORDER;
            case Layout.MODIFIER_BORDER_WIDTH -> BORDER_WIDTH;
            case Layout.MODIFIER_RADIUS -> RADIUS;
            case Layout.MODIFIER_SHADOW -> SHADOW;
            case Layout.MODIFIER_CLIP -> CLIP;
            case Layout.MODIFIER_ALPHA -> ALPHA;
            case Layout.MODIFIER_DISABLED -> DISABLED;
            case Layout.MODIFIER_FOCUSABLE -> FOCUSABLE;
            case Layout.MODIFIER_AUTOFOCUS -> AUTOFOCUS;
            case Layout.MODIFIER_CURSOR -> CURSOR;
            case Layout.MODIFIER_TOOLTIP -> TOOLTIP;
            case Layout.MODIFIER_ROLE -> ROLE;
            case Layout.MODIFIER_LABEL -> LABEL;
            case Layout.MODIFIER_ON_CLICK -> ON_CLICK;
            case Layout.MODIFIER_ON_FOCUS -> ON_FOCUS;
            case Layout.MODIFIER_ON_POINTER -> ON_POINTER;
            case Layout.MODIFIER_ON_WHEEL -> ON_WHEEL;
            case Layout.MODIFIER_ON_KEY -> ON_KEY;
            case Layout.MODIFIER_ON_SIZE -> ON_SIZE;
            default -> null;
        };
    }
}
