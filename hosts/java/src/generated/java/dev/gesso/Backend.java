// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** What draws frames and puts them on the screen. */
public enum Backend {
    /** The first of these that works, and is not a GPU made of software. */
    AUTOMATIC(Layout.BACKEND_AUTOMATIC),
    /** The GPU draws and presents. */
    VULKAN(Layout.BACKEND_VULKAN),
    /** The CPU draws, and OpenGL presents. */
    OPENGL(Layout.BACKEND_OPENGL),
    /** The CPU draws straight into the window's own pixels. */
    CPU(Layout.BACKEND_CPU);

    final int code;

    Backend(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static Backend of(int code) {
        return switch (code) {
            case Layout.BACKEND_AUTOMATIC -> AUTOMATIC;
            case Layout.BACKEND_VULKAN -> VULKAN;
            case Layout.BACKEND_OPENGL -> OPENGL;
            case Layout.BACKEND_CPU -> CPU;
            default -> null;
        };
    }
}
