package dev.gesso;

import java.util.Objects;

/** A call that Gesso refused. It changed nothing, and the engine is still usable. */
public final class GessoException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int code;
    private final int recordIndex;
    private final String recordName;
    private final String fieldName;

    GessoException(int code, String message, int recordIndex, String recordName, String fieldName) {
        super(statusOf(code).code == code ? message : message + " (unknown status " + code + ")");
        this.code = code;
        this.recordIndex = recordIndex;
        this.recordName = recordName;
        this.fieldName = fieldName;
    }

    /** The kind of failure. A code that this version does not know gives {@link Status#INTERNAL}. */
    public Status status() {
        return statusOf(code);
    }

    /** The position, from 0, of the canvas call at fault in its frame, or -1. */
    public int recordIndex() {
        return recordIndex;
    }

    /** The record at fault, such as {@code SetStroke}, or an empty string. */
    public String recordName() {
        return recordName;
    }

    /** The field or argument at fault, or an empty string. */
    public String fieldName() {
        return fieldName;
    }

    /** Must follow the native call at once, because the details are those of this thread's latest failure. */
    static void check(int code) {
        if (code != Layout.STATUS_OK) {
            throw new GessoException(
                    code,
                    Results.text(Native.errorMessage()),
                    Native.errorRecordIndex(),
                    Results.text(Native.errorRecordName()),
                    Results.text(Native.errorFieldName()));
        }
    }

    static void checkLimit(long amount, long limit, String what) {
        if (amount > limit) {
            String message = amount + " " + what + " is past the limit of " + limit;
            throw new GessoException(Layout.STATUS_LIMIT_EXCEEDED, message, -1, "", "");
        }
    }

    static GessoException invalid(String field, String problem) {
        return new GessoException(Layout.STATUS_INVALID_ARGUMENT, field + ": " + problem, -1, "", field);
    }

    private static Status statusOf(int code) {
        return Objects.requireNonNullElse(Status.of(code), Status.INTERNAL);
    }
}
