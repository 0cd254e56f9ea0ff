// Generated from schema/gesso.toml by `./dev generate`. Do not edit.
package dev.gesso;

/** The outcome of a call. */
public enum Status {
    /** The call did what was asked. */
    OK(Layout.STATUS_OK),
    /** The host and the library disagree on the schema or the loop mode. */
    MISMATCH(Layout.STATUS_MISMATCH),
    /** The handshake has not been made. */
    NOT_INITIALIZED(Layout.STATUS_NOT_INITIALIZED),
    /** An argument or a field has a value that it may not have. */
    INVALID_ARGUMENT(Layout.STATUS_INVALID_ARGUMENT),
    /** The bytes are not a sequence of whole, known records. */
    MALFORMED_BATCH(Layout.STATUS_MALFORMED_BATCH),
    /** A handle is released, of another kind, or was never issued. */
    INVALID_HANDLE(Layout.STATUS_INVALID_HANDLE),
    /** Another thread is using the surface. */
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
    /** The system lacks or refused something, such as a file to write. */
    UNAVAILABLE(Layout.STATUS_UNAVAILABLE);

    final int code;

    Status(int code) {
        this.code = code;
    }
}
