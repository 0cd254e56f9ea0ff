// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** A property that some widgets have. */
public enum Prop {
    /** What it says. */
    TEXT(Layout.PROP_TEXT),
    /** The size and weight of its text. */
    TYPE(Layout.PROP_TYPE),
    /** The font of its text. */
    FONT(Layout.PROP_FONT),
    /** The size of its text. */
    FONT_SIZE(Layout.PROP_FONT_SIZE),
    /** 400 is regular and 700 is bold. */
    FONT_WEIGHT(Layout.PROP_FONT_WEIGHT),
    /** Whether its text slants. */
    ITALIC(Layout.PROP_ITALIC),
    /** Whether its text has a line under it. */
    UNDERLINE(Layout.PROP_UNDERLINE),
    /** Whether its text has a line through it. */
    STRIKE_THROUGH(Layout.PROP_STRIKE_THROUGH),
    /** Where its lines lie across its width. */
    TEXT_ALIGN(Layout.PROP_TEXT_ALIGN),
    /** Text past this many lines gives way to an ellipsis. */
    MAX_LINES(Layout.PROP_MAX_LINES),
    /** Whether its text can be selected and copied. */
    SELECTABLE(Layout.PROP_SELECTABLE),
    /** What it shows while it is empty. */
    PLACEHOLDER(Layout.PROP_PLACEHOLDER),
    /** Whether it holds many lines, which wrap and scroll. */
    MULTILINE(Layout.PROP_MULTILINE),
    /** Whether it hides its text. */
    PASSWORD(Layout.PROP_PASSWORD),
    /** Whether its text cannot be edited. If it is scrolled to the end, it follows what is appended. */
    READ_ONLY(Layout.PROP_READ_ONLY),
    /** Whether to show that its text is wrong. */
    INVALID(Layout.PROP_INVALID),
    /** Its symbol. */
    ICON(Layout.PROP_ICON),
    /** A symbol of your own, which is stroked in a box of 24 by 24. */
    PATH(Layout.PROP_PATH),
    /** How much it stands out. */
    EMPHASIS(Layout.PROP_EMPHASIS),
    /** Whether it is on. */
    CHECKED(Layout.PROP_CHECKED),
    /** Its number. */
    VALUE(Layout.PROP_VALUE),
    /** Its least value. The default is 0. */
    LEAST(Layout.PROP_LEAST),
    /** Its greatest value. The default is 1. */
    MOST(Layout.PROP_MOST),
    /** Its value is a whole number of these past the least. */
    STEP(Layout.PROP_STEP),
    /** The position of the one that is chosen, or -1. */
    SELECTED(Layout.PROP_SELECTED),
    /** What it shows, as it is when this is set. */
    TEXTURE(Layout.PROP_TEXTURE),
    /** How the image goes in its box. */
    FIT(Layout.PROP_FIT),
    /** What it shows. */
    PICTURE(Layout.PROP_PICTURE),
    /** The distance between its children. */
    GAP(Layout.PROP_GAP),
    /** Where its spare length goes. */
    ARRANGE(Layout.PROP_ARRANGE),
    /** Where its children lie, unless they say otherwise. */
    ALIGN_ITEMS(Layout.PROP_ALIGN_ITEMS),
    /** Which way it scrolls, or its panes follow each other. */
    AXIS(Layout.PROP_AXIS),
    /** The first pane's share, from 0 to 1, until the user drags it. */
    SPLIT(Layout.PROP_SPLIT),
    /** Keys that choose it, such as Ctrl+Shift+S. On macOS, Ctrl stands for Command. */
    SHORTCUT(Layout.PROP_SHORTCUT),
    /** What it does to the text that has the focus. */
    COMMAND(Layout.PROP_COMMAND),
    /** How many items it has. */
    COUNT(Layout.PROP_COUNT),
    /** A guess at the height of the rows that are out of view. */
    ROW_HEIGHT(Layout.PROP_ROW_HEIGHT),
    /** The least width of a tile, or the first width of a column. */
    CELL_WIDTH(Layout.PROP_CELL_WIDTH),
    /** The column that is marked as sorted, or -1. */
    SORT_COLUMN(Layout.PROP_SORT_COLUMN),
    /** Whether that mark points down. */
    SORT_DESCENDING(Layout.PROP_SORT_DESCENDING),
    /** Its position among all the items. */
    INDEX(Layout.PROP_INDEX),
    /** How many items it lies under. */
    DEPTH(Layout.PROP_DEPTH),
    /** The position of the item that it lies under. */
    PARENT_INDEX(Layout.PROP_PARENT_INDEX),
    /** Whether the items under it show. One that has none leaves this out. */
    EXPANDED(Layout.PROP_EXPANDED),
    /** Light or dark. */
    APPEARANCE(Layout.PROP_APPEARANCE),
    /** The color of what is chosen, in place of the theme's. */
    ACCENT(Layout.PROP_ACCENT),
    /** Gets the state that the user asks for. */
    ON_TOGGLE(Layout.PROP_ON_TOGGLE),
    /** Gets the value that the user asks for. */
    ON_CHANGE(Layout.PROP_ON_CHANGE),
    /** Gets the position that the user chose. */
    ON_SELECT(Layout.PROP_ON_SELECT),
    /** Gets the item that was opened, by a double click or Enter. */
    ON_ACTIVATE(Layout.PROP_ON_ACTIVATE),
    /** Gets the column whose name was clicked. */
    ON_SORT(Layout.PROP_ON_SORT),
    /** Gets all its text after each edit. */
    ON_TEXT(Layout.PROP_ON_TEXT),
    /** Runs after each edit. Unlike the text handler, it costs the same for any length of text. */
    ON_EDIT(Layout.PROP_ON_EDIT),
    /** Gets its text when Enter is pressed, with Ctrl if it has many lines. */
    ON_SUBMIT(Layout.PROP_ON_SUBMIT),
    /** Runs when the user presses Escape. */
    ON_DISMISS(Layout.PROP_ON_DISMISS),
    /** Is told which items to give. */
    ON_RANGE(Layout.PROP_ON_RANGE);

    final int code;

    Prop(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static Prop of(int code) {
        return switch (code) {
            case Layout.PROP_TEXT -> TEXT;
            case Layout.PROP_TYPE -> TYPE;
            case Layout.PROP_FONT -> FONT;
            case Layout.PROP_FONT_SIZE -> FONT_SIZE;
            case Layout.PROP_FONT_WEIGHT -> FONT_WEIGHT;
            case Layout.PROP_ITALIC -> ITALIC;
            case Layout.PROP_UNDERLINE -> UNDERLINE;
            case Layout.PROP_STRIKE_THROUGH -> STRIKE_THROUGH;
            case Layout.PROP_TEXT_ALIGN -> TEXT_ALIGN;
            case Layout.PROP_MAX_LINES -> MAX_LINES;
            case Layout.PROP_SELECTABLE -> SELECTABLE;
            case Layout.PROP_PLACEHOLDER -> PLACEHOLDER;
            case Layout.PROP_MULTILINE -> MULTILINE;
            case Layout.PROP_PASSWORD -> PASSWORD;
            case Layout.PROP_READ_ONLY -> READ_ONLY;
            case Layout.PROP_INVALID -> INVALID;
            case Layout.PROP_ICON -> ICON;
            case Layout.PROP_PATH -> PATH;
            case Layout.PROP_EMPHASIS -> EMPHASIS;
            case Layout.PROP_CHECKED -> CHECKED;
            case Layout.PROP_VALUE -> VALUE;
            case Layout.PROP_LEAST -> LEAST;
            case Layout.PROP_MOST -> MOST;
            case Layout.PROP_STEP -> STEP;
            case Layout.PROP_SELECTED -> SELECTED;
            case Layout.PROP_TEXTURE -> TEXTURE;
            case Layout.PROP_FIT -> FIT;
            case Layout.PROP_PICTURE -> PICTURE;
            case Layout.PROP_GAP -> GAP;
            case Layout.PROP_ARRANGE -> ARRANGE;
            case Layout.PROP_ALIGN_ITEMS -> ALIGN_ITEMS;
            case Layout.PROP_AXIS -> AXIS;
            case Layout.PROP_SPLIT -> SPLIT;
            case Layout.PROP_SHORTCUT -> SHORTCUT;
            case Layout.PROP_COMMAND -> COMMAND;
            case Layout.PROP_COUNT -> COUNT;
            case Layout.PROP_ROW_HEIGHT -> ROW_HEIGHT;
            case Layout.PROP_CELL_WIDTH -> CELL_WIDTH;
            case Layout.PROP_SORT_COLUMN -> SORT_COLUMN;
            case Layout.PROP_SORT_DESCENDING -> SORT_DESCENDING;
            case Layout.PROP_INDEX -> INDEX;
            case Layout.PROP_DEPTH -> DEPTH;
            case Layout.PROP_PARENT_INDEX -> PARENT_INDEX;
            case Layout.PROP_EXPANDED -> EXPANDED;
            case Layout.PROP_APPEARANCE -> APPEARANCE;
            case Layout.PROP_ACCENT -> ACCENT;
            case Layout.PROP_ON_TOGGLE -> ON_TOGGLE;
            case Layout.PROP_ON_CHANGE -> ON_CHANGE;
            case Layout.PROP_ON_SELECT -> ON_SELECT;
            case Layout.PROP_ON_ACTIVATE -> ON_ACTIVATE;
            case Layout.PROP_ON_SORT -> ON_SORT;
            case Layout.PROP_ON_TEXT -> ON_TEXT;
            case Layout.PROP_ON_EDIT -> ON_EDIT;
            case Layout.PROP_ON_SUBMIT -> ON_SUBMIT;
            case Layout.PROP_ON_DISMISS -> ON_DISMISS;
            case Layout.PROP_ON_RANGE -> ON_RANGE;
            default -> null;
        };
    }
}
