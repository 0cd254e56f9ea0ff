// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** Which side of a shape a clip keeps. */
public enum ClipMode {
    /** The inside. */
    INTERSECT(Layout.CLIP_MODE_INTERSECT),
    /** The outside. */
    DIFFERENCE(Layout.CLIP_MODE_DIFFERENCE);

    final int code;

    ClipMode(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static ClipMode of(int code) {
        return switch (code) {
            case Layout.CLIP_MODE_INTERSECT -> INTERSECT;
            case Layout.CLIP_MODE_DIFFERENCE -> DIFFERENCE;
            default -> null;
        };
    }
}
