// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** What a file dialog asks for. */
public enum FileMode {
    /** A file to read. */
    OPEN(Layout.FILE_MODE_OPEN),
    /** A file to write. */
    SAVE(Layout.FILE_MODE_SAVE),
    /** A folder. */
    FOLDER(Layout.FILE_MODE_FOLDER);

    final int code;

    FileMode(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static FileMode of(int code) {
        return switch (code) {
            case Layout.FILE_MODE_OPEN -> OPEN;
            case Layout.FILE_MODE_SAVE -> SAVE;
            case Layout.FILE_MODE_FOLDER -> FOLDER;
            default -> null;
        };
    }
}
