package dev.gesso.examples;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;

/**
 * A text file, with what it takes to write it back as it was found.
 *
 * @param path where it is
 * @param text with LF for each line break, unless the file mixes kinds
 * @param charset UTF-8, or UTF-16 if a byte order mark says so
 * @param start a byte order mark, or nothing
 * @param lineBreak what LF stands for
 * @param modified when it had last been written
 */
record TextFile(Path path, String text, Charset charset, String start, String lineBreak, FileTime modified) {
    private static final String MARK = "\uFEFF";
    private static final long MOST_BYTES = 64 << 20;

    static TextFile blank() {
        return new TextFile(null, "", StandardCharsets.UTF_8, "", "\n", null);
    }

    static TextFile read(Path path) throws IOException {
        if (Files.size(path) > MOST_BYTES) {
            throw new IOException("it is larger than 64 MB");
        }
        FileTime modified = Files.getLastModifiedTime(path);
        byte[] bytes = Files.readAllBytes(path);
        Charset charset = switch (bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar()) {
            case 0xFEFF -> StandardCharsets.UTF_16BE;
            case 0xFFFE -> StandardCharsets.UTF_16LE;
            default -> StandardCharsets.UTF_8;
        };
        try {
            String all = charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            String start = all.startsWith(MARK) ? MARK : "";
            String lineBreak = all.contains("\r\n") && !all.replace("\r\n", "").contains("\n") ? "\r\n" : "\n";
            return new TextFile(
                    path, all.substring(start.length()).replace(lineBreak, "\n"), charset, start, lineBreak, modified);
        } catch (CharacterCodingException failure) {
            throw new IOException("it is not text in " + charset, failure);
        }
    }

    /** The old file stays whole until the new one is. */
    TextFile write(Path to, String wanted) throws IOException {
        Path target = Files.exists(to) ? to.toRealPath() : to;
        Path draft = target.resolveSibling(".notepad-" + ProcessHandle.current().pid());
        try {
            if (Files.exists(target)) {
                Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES);
            }
            Files.writeString(
                    draft, start + (lineBreak.equals("\n") ? wanted : wanted.replaceAll("\r?\n", lineBreak)), charset);
            if (Files.exists(target) && (int) Files.getAttribute(target, "unix:nlink") > 1) {
                Files.write(target, Files.readAllBytes(draft)); // A rename would leave its other names behind.
            } else {
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            }
        } finally {
            Files.deleteIfExists(draft);
        }
        return new TextFile(to, wanted, charset, start, lineBreak, Files.getLastModifiedTime(target));
    }

    void checkUnchanged() throws IOException {
        if (Files.exists(path) && !Files.getLastModifiedTime(path).equals(modified)) {
            throw new IOException("another program has changed it. Use Save as to replace it, or to keep both.");
        }
    }

    String name() {
        return path == null ? "Untitled" : path.getFileName().toString();
    }
}
