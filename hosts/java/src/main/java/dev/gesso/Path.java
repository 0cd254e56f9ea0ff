package dev.gesso;

import java.nio.charset.StandardCharsets;

/** An immutable outline. Make it once, with a {@link PathBuilder} or from SVG, and draw it in any number of frames. */
public final class Path extends Resource {
    Path(long handle) {
        super(handle);
    }

    /**
     * Parses the {@code d} attribute of an SVG path.
     *
     * @throws GessoException if the data has a mistake; the message gives its offset
     */
    public static Path fromSvg(String data) {
        byte[] text = data.getBytes(StandardCharsets.UTF_8);
        return new Path(Results.ofLong(path -> Native.pathFromSvg(text, text.length, path)));
    }
}
