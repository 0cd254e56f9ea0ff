// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** The outcome of a call. */
public enum Status {
    /** The call did what was asked. */
    OK(Layout.STATUS_OK),
    /** The host and the library disagree on the schema or the loop mode. */
    MISMATCH(Layout.STATUS_MISMATCH),
    /** The handshake has not been made, or the application is not running. */
    NOT_INITIALIZED(Layout.STATUS_NOT_INITIALIZED),
    /** An argument or a field has a value that it may not have. */
    INVALID_ARGUMENT(Layout.STATUS_INVALID_ARGUMENT),
    /** The bytes are not a sequence of whole, known records. */
    MALFORMED_BATCH(Layout.STATUS_MALFORMED_BATCH),
    /** A handle is released, of another kind, or was never issued. */
    INVALID_HANDLE(Layout.STATUS_INVALID_HANDLE),
    /** Another thread, or a call further up this one, is using the surface or application. */
    BUSY(Layout.STATUS_BUSY),
    /** The input is past one of the stated limits. */
    LIMIT_EXCEEDED(Layout.STATUS_LIMIT_EXCEEDED),
    /** Memory ran out. Nothing was changed. */
    OUT_OF_MEMORY(Layout.STATUS_OUT_OF_MEMORY),
    /** A fault in Gesso itself. Please report it. */
    INTERNAL(Layout.STATUS_INTERNAL),
    /** An image file is damaged, cut short or of an unknown format. */
    BAD_IMAGE(Layout.STATUS_BAD_IMAGE),
    /** A font file is missing, damaged or of an unknown format. */
    BAD_FONT(Layout.STATUS_BAD_FONT),
    /** The system lacks or refused something, such as a file or a display. */
    UNAVAILABLE(Layout.STATUS_UNAVAILABLE),
    /** A back end failed, and no other may take its place. */
    GRAPHICS_ERROR(Layout.STATUS_GRAPHICS_ERROR),
    /** The application has been started before. */
    ALREADY_INITIALIZED(Layout.STATUS_ALREADY_INITIALIZED),
    /** A handler of the host's threw an exception. */
    HOST_FAILED(Layout.STATUS_HOST_FAILED);

    final int code;

    Status(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static Status of(int code) {
        return switch (code) {
            case Layout.STATUS_OK -> OK;
            case Layout.STATUS_MISMATCH -> MISMATCH;
            case Layout.STATUS_NOT_INITIALIZED -> NOT_INITIALIZED;
            case Layout.STATUS_INVALID_ARGUMENT -> INVALID_ARGUMENT;
            case Layout.STATUS_MALFORMED_BATCH -> MALFORMED_BATCH;
            case Layout.STATUS_INVALID_HANDLE -> INVALID_HANDLE;
            case Layout.STATUS_BUSY -> BUSY;
            case Layout.STATUS_LIMIT_EXCEEDED -> LIMIT_EXCEEDED;
            case Layout.STATUS_OUT_OF_MEMORY -> OUT_OF_MEMORY;
            case Layout.STATUS_INTERNAL -> INTERNAL;
            case Layout.STATUS_BAD_IMAGE -> BAD_IMAGE;
            case Layout.STATUS_BAD_FONT -> BAD_FONT;
            case Layout.STATUS_UNAVAILABLE -> UNAVAILABLE;
            case Layout.STATUS_GRAPHICS_ERROR -> GRAPHICS_ERROR;
            case Layout.STATUS_ALREADY_INITIALIZED -> ALREADY_INITIALIZED;
            case Layout.STATUS_HOST_FAILED -> HOST_FAILED;
            default -> null;
        };
    }
}
