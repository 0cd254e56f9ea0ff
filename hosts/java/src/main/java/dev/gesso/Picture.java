package dev.gesso;

import java.util.function.Consumer;

/** Recorded drawing, to be replayed under any transform. It keeps its paths and textures as they were. */
public final class Picture extends Resource {
    private Picture(long handle) {
        super(handle);
    }

    /**
     * Keeps what {@code painter} records. The canvas is lent for this call only.
     *
     * @throws GessoException if the drawing has a mistake; it names the call
     */
    public static Picture record(Consumer<? super Canvas> painter) {
        return Canvas.lend(painter, canvas -> {
            Encoder batch = canvas.recording().encoder;
            return new Picture(Results.ofLong(out -> Native.pictureCreate(batch.bytes(), batch.size(), out)));
        });
    }
}
