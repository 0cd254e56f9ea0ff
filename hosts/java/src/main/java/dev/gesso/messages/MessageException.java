package dev.gesso.messages;

/** A call into your C++ threw or was refused, or a message is not whole. */
public final class MessageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The message names the cause. */
    public MessageException(String message) {
        super(message);
    }
}
