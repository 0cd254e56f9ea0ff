// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** Something to do to the text that has the focus. */
public enum EditCommand {
    /** Takes back the last change. */
    UNDO(Layout.EDIT_COMMAND_UNDO),
    /** Makes it again. */
    REDO(Layout.EDIT_COMMAND_REDO),
    /** Moves the selection to the clipboard. */
    CUT(Layout.EDIT_COMMAND_CUT),
    /** Copies the selection to the clipboard. */
    COPY(Layout.EDIT_COMMAND_COPY),
    /** Replaces the selection with the clipboard. */
    PASTE(Layout.EDIT_COMMAND_PASTE),
    /** Selects all the text. */
    SELECT_ALL(Layout.EDIT_COMMAND_SELECT_ALL);

    final int code;

    EditCommand(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static EditCommand of(int code) {
        return switch (code) {
            case Layout.EDIT_COMMAND_UNDO -> UNDO;
            case Layout.EDIT_COMMAND_REDO -> REDO;
            case Layout.EDIT_COMMAND_CUT -> CUT;
            case Layout.EDIT_COMMAND_COPY -> COPY;
            case Layout.EDIT_COMMAND_PASTE -> PASTE;
            case Layout.EDIT_COMMAND_SELECT_ALL -> SELECT_ALL;
            default -> null;
        };
    }
}
