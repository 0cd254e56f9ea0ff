// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** How what is drawn, the source, combines with what is there, as in W3C Compositing and Blending. */
public enum BlendMode {
    /** The source over the destination. */
    SOURCE_OVER(Layout.BLEND_MODE_SOURCE_OVER),
    /** The destination over the source. */
    DESTINATION_OVER(Layout.BLEND_MODE_DESTINATION_OVER),
    /** Neither. */
    CLEAR(Layout.BLEND_MODE_CLEAR),
    /** Only the source. */
    COPY(Layout.BLEND_MODE_COPY),
    /** Only the destination. */
    DESTINATION(Layout.BLEND_MODE_DESTINATION),
    /** The source where the destination is. */
    SOURCE_IN(Layout.BLEND_MODE_SOURCE_IN),
    /** The destination where the source is. */
    DESTINATION_IN(Layout.BLEND_MODE_DESTINATION_IN),
    /** The source where the destination is not. */
    SOURCE_OUT(Layout.BLEND_MODE_SOURCE_OUT),
    /** The destination where the source is not. */
    DESTINATION_OUT(Layout.BLEND_MODE_DESTINATION_OUT),
    /** The source over the destination, where the destination is. */
    SOURCE_ATOP(Layout.BLEND_MODE_SOURCE_ATOP),
    /** The destination over the source, where the source is. */
    DESTINATION_ATOP(Layout.BLEND_MODE_DESTINATION_ATOP),
    /** Each where the other is not. */
    EXCLUSIVE_OR(Layout.BLEND_MODE_EXCLUSIVE_OR),
    /** Their sum. */
    PLUS(Layout.BLEND_MODE_PLUS),
    /** Their product, which darkens. */
    MULTIPLY(Layout.BLEND_MODE_MULTIPLY),
    /** The product of their complements, which lightens. */
    SCREEN(Layout.BLEND_MODE_SCREEN),
    /** Multiplies or screens, as the destination is dark or light. */
    OVERLAY(Layout.BLEND_MODE_OVERLAY),
    /** The darker in each channel. */
    DARKEN(Layout.BLEND_MODE_DARKEN),
    /** The lighter in each channel. */
    LIGHTEN(Layout.BLEND_MODE_LIGHTEN),
    /** Brightens the destination by the source. */
    COLOR_DODGE(Layout.BLEND_MODE_COLOR_DODGE),
    /** Darkens the destination by the source. */
    COLOR_BURN(Layout.BLEND_MODE_COLOR_BURN),
    /** Multiplies or screens, as the source is dark or light. */
    HARD_LIGHT(Layout.BLEND_MODE_HARD_LIGHT),
    /** A gentler hard light. */
    SOFT_LIGHT(Layout.BLEND_MODE_SOFT_LIGHT),
    /** The darker taken from the lighter. */
    DIFFERENCE(Layout.BLEND_MODE_DIFFERENCE),
    /** A difference of lower contrast. */
    EXCLUSION(Layout.BLEND_MODE_EXCLUSION),
    /** The hue of the source. */
    HUE(Layout.BLEND_MODE_HUE),
    /** The saturation of the source. */
    SATURATION(Layout.BLEND_MODE_SATURATION),
    /** The hue and saturation of the source. */
    COLOR(Layout.BLEND_MODE_COLOR),
    /** The luminosity of the source. */
    LUMINOSITY(Layout.BLEND_MODE_LUMINOSITY),
    /** Where the source is at least half opaque, the exclusive or of their colors' bits. */
    FLIP_BITS(Layout.BLEND_MODE_FLIP_BITS);

    final int code;

    BlendMode(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static BlendMode of(int code) {
        return switch (code) {
            case Layout.BLEND_MODE_SOURCE_OVER -> SOURCE_OVER;
            case Layout.BLEND_MODE_DESTINATION_OVER -> DESTINATION_OVER;
            case Layout.BLEND_MODE_CLEAR -> CLEAR;
            case Layout.BLEND_MODE_COPY -> COPY;
            case Layout.BLEND_MODE_DESTINATION -> DESTINATION;
            case Layout.BLEND_MODE_SOURCE_IN -> SOURCE_IN;
            case Layout.BLEND_MODE_DESTINATION_IN -> DESTINATION_IN;
            case Layout.BLEND_MODE_SOURCE_OUT -> SOURCE_OUT;
            case Layout.BLEND_MODE_DESTINATION_OUT -> DESTINATION_OUT;
            case Layout.BLEND_MODE_SOURCE_ATOP -> SOURCE_ATOP;
            case Layout.BLEND_MODE_DESTINATION_ATOP -> DESTINATION_ATOP;
            case Layout.BLEND_MODE_EXCLUSIVE_OR -> EXCLUSIVE_OR;
            case Layout.BLEND_MODE_PLUS -> PLUS;
            case Layout.BLEND_MODE_MULTIPLY -> MULTIPLY;
            case Layout.BLEND_MODE_SCREEN -> SCREEN;
            case Layout.BLEND_MODE_OVERLAY -> OVERLAY;
            case Layout.BLEND_MODE_DARKEN -> DARKEN;
            case Layout.BLEND_MODE_LIGHTEN -> LIGHTEN;
            case Layout.BLEND_MODE_COLOR_DODGE -> COLOR_DODGE;
            case Layout.BLEND_MODE_COLOR_BURN -> COLOR_BURN;
            case Layout.BLEND_MODE_HARD_LIGHT -> HARD_LIGHT;
            case Layout.BLEND_MODE_SOFT_LIGHT -> SOFT_LIGHT;
            case Layout.BLEND_MODE_DIFFERENCE -> DIFFERENCE;
            case Layout.BLEND_MODE_EXCLUSION -> EXCLUSION;
            case Layout.BLEND_MODE_HUE -> HUE;
            case Layout.BLEND_MODE_SATURATION -> SATURATION;
            case Layout.BLEND_MODE_COLOR -> COLOR;
            case Layout.BLEND_MODE_LUMINOSITY -> LUMINOSITY;
            case Layout.BLEND_MODE_FLIP_BITS -> FLIP_BITS;
            default -> null;
        };
    }
}
