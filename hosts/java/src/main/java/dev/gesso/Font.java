package dev.gesso;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;

/**
 * A typeface in one style, such as {@code Font.named("Noto Serif").withWeight(700)}. It is immutable and has no size.
 * Characters that it lacks come from its fallbacks, and then from the system's fonts.
 *
 * <p>Text and glyphs are cached by font, so make each once and keep it.
 */
public final class Font extends Resource {
    Font(long handle) {
        super(handle);
    }

    /** Inter, which is inside the library, and so the same on every machine. */
    public static Font builtIn() {
        return named("");
    }

    /** The system's best match, which may be of another family, or the built-in font if the system has none. */
    public static Font named(String family) {
        byte[] name = family.getBytes(StandardCharsets.UTF_8);
        return new Font(Results.ofLong(out -> Native.fontFind(name, name.length, out)));
    }

    /**
     * Reads a TrueType or OpenType file.
     *
     * @throws GessoException if the file is missing or damaged
     */
    public static Font read(java.nio.file.Path file) {
        return read(file, 0);
    }

    /** Reads one font of a collection, counted from 0. */
    public static Font read(java.nio.file.Path file, int index) {
        if (!file.getFileSystem().equals(FileSystems.getDefault())) {
            try {
                return decode(Files.readAllBytes(file), index);
            } catch (IOException failure) {
                throw new GessoException(Layout.STATUS_BAD_FONT, "the font cannot be read: " + failure, -1, "", "file");
            }
        }
        byte[] path = file.toFile().getPath().getBytes(StandardCharsets.UTF_8);
        return new Font(Results.ofLong(out -> Native.fontOpen(path, path.length, index, out)));
    }

    /** A font from a copy of a file's bytes. */
    public static Font decode(byte[] file) {
        return decode(file, 0);
    }

    /** One font of a collection, counted from 0, from a copy of its bytes. */
    public static Font decode(byte[] file, int index) {
        return new Font(Results.ofLong(out -> Native.fontDecode(file, file.length, index, out)));
    }

    /** This font with a weight from 1 to 1000, where 400 is regular and 700 is bold. */
    public Font withWeight(int weight) {
        return changed(weight, false, "", "", "", 0);
    }

    /** This font in italics, or slanted if it has none. */
    public Font withItalic() {
        return changed(0, true, "", "", "", 0);
    }

    /** This font with values for its variable axes, such as {@code "wdth=80, opsz=32"}. */
    public Font withVariations(String axes) {
        return changed(0, false, axes, "", "", 0);
    }

    /** This font with OpenType features turned on or off, such as {@code "tnum, -liga"}. */
    public Font withFeatures(String features) {
        return changed(0, false, "", features, "", 0);
    }

    /** This font for a language, such as {@code "ja"}, which chooses among fallbacks and among forms of letters. */
    public Font withLanguage(String tag) {
        return changed(0, false, "", "", tag, 0);
    }

    /** This font with one more to try before the system's. */
    public Font withFallback(Font next) {
        return next.use(handle -> changed(0, false, "", "", "", handle));
    }

    /** The name that the font gives its own family. */
    public String family() {
        return Results.text(use(font -> Results.ofBuffer(out -> Native.fontFamily(font, out))));
    }

    /** Its metrics, for a size of 1. */
    public FontInfo info() {
        return FontInfo.read(ask(Layout.FONT_INFO_SIZE, Native::fontDescribe), 0);
    }

    private Font changed(
            int weight, boolean italic, String variations, String features, String language, long fallback) {
        Encoder options = new Encoder();
        long axes = options.string(variations);
        long switches = options.string(features);
        long tag = options.string(language);
        options.putFontOptions(options.root(Layout.FONT_OPTIONS_SIZE), weight, italic, axes, switches, tag, fallback);
        return new Font(derive((font, out) -> Native.fontDerive(font, options.bytes(), options.size(), out)));
    }
}
