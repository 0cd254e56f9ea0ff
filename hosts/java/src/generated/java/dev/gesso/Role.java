// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** What a widget is to a screen reader, and to a test. */
public enum Role {
    /** Only layout. */
    NONE(Layout.ROLE_NONE),
    /** A window. */
    WINDOW(Layout.ROLE_WINDOW),
    /** Things that belong together. */
    GROUP(Layout.ROLE_GROUP),
    /** Text to read. */
    TEXT(Layout.ROLE_TEXT),
    /** The name of what follows. */
    HEADING(Layout.ROLE_HEADING),
    /** Text to edit. */
    TEXT_FIELD(Layout.ROLE_TEXT_FIELD),
    /** Text to edit that is hidden. */
    PASSWORD_FIELD(Layout.ROLE_PASSWORD_FIELD),
    /** Something to press. */
    BUTTON(Layout.ROLE_BUTTON),
    /** Something that leads elsewhere. */
    LINK(Layout.ROLE_LINK),
    /** A choice of yes or no. */
    CHECKBOX(Layout.ROLE_CHECKBOX),
    /** One of several choices. */
    RADIO_BUTTON(Layout.ROLE_RADIO_BUTTON),
    /** Something that is on or off. */
    TOGGLE_SWITCH(Layout.ROLE_TOGGLE_SWITCH),
    /** A number to set. */
    SLIDER(Layout.ROLE_SLIDER),
    /** A choice from a list that opens. */
    DROPDOWN(Layout.ROLE_DROPDOWN),
    /** How far a task has come. */
    PROGRESS(Layout.ROLE_PROGRESS),
    /** A picture or an icon. */
    IMAGE(Layout.ROLE_IMAGE),
    /** A line between things. */
    SEPARATOR(Layout.ROLE_SEPARATOR),
    /** Two panes with a line to drag between them. */
    SPLITTER(Layout.ROLE_SPLITTER),
    /** Something that scrolls. */
    SCROLL_AREA(Layout.ROLE_SCROLL_AREA),
    /** Some tabs. */
    TAB_LIST(Layout.ROLE_TAB_LIST),
    /** One of them. */
    TAB(Layout.ROLE_TAB),
    /** A bar of actions. */
    TOOLBAR(Layout.ROLE_TOOLBAR),
    /** A bar of menus. */
    MENU_BAR(Layout.ROLE_MENU_BAR),
    /** A menu. */
    MENU(Layout.ROLE_MENU),
    /** An entry of one. */
    MENU_ITEM(Layout.ROLE_MENU_ITEM),
    /** A question over the window. */
    DIALOG(Layout.ROLE_DIALOG),
    /** A drawing. */
    CANVAS(Layout.ROLE_CANVAS),
    /** Rows or tiles. */
    LIST(Layout.ROLE_LIST),
    /** One of them. */
    LIST_ITEM(Layout.ROLE_LIST_ITEM),
    /** Rows that nest. */
    TREE(Layout.ROLE_TREE),
    /** One of them. */
    TREE_ITEM(Layout.ROLE_TREE_ITEM),
    /** Rows of cells. */
    TABLE(Layout.ROLE_TABLE),
    /** One of them. */
    ROW(Layout.ROLE_ROW),
    /** One cell. */
    CELL(Layout.ROLE_CELL),
    /** The name of a column. */
    COLUMN_HEADER(Layout.ROLE_COLUMN_HEADER),
    /** A message that is read out when it changes. */
    STATUS(Layout.ROLE_STATUS);

    final int code;

    Role(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static Role of(int code) {
        return switch (code) {
            case Layout.ROLE_NONE -> NONE;
            case Layout.ROLE_WINDOW -> WINDOW;
            case Layout.ROLE_GROUP -> GROUP;
            case Layout.ROLE_TEXT -> TEXT;
            case Layout.ROLE_HEADING -> HEADING;
            case Layout.ROLE_TEXT_FIELD -> TEXT_FIELD;
            case Layout.ROLE_PASSWORD_FIELD -> PASSWORD_FIELD;
            case Layout.ROLE_BUTTON -> BUTTON;
            case Layout.ROLE_LINK -> LINK;
            case Layout.ROLE_CHECKBOX -> CHECKBOX;
            case Layout.ROLE_RADIO_BUTTON -> RADIO_BUTTON;
            case Layout.ROLE_TOGGLE_SWITCH -> TOGGLE_SWITCH;
            case Layout.ROLE_SLIDER -> SLIDER;
            case Layout.ROLE_DROPDOWN -> DROPDOWN;
            case Layout.ROLE_PROGRESS -> PROGRESS;
            case Layout.ROLE_IMAGE -> IMAGE;
            case Layout.ROLE_SEPARATOR -> SEPARATOR;
            case Layout.ROLE_SPLITTER -> SPLITTER;
            case Layout.ROLE_SCROLL_AREA -> SCROLL_AREA;
            case Layout.ROLE_TAB_LIST -> TAB_LIST;
            case Layout.ROLE_TAB -> TAB;
            case Layout.ROLE_TOOLBAR -> TOOLBAR;
            case Layout.ROLE_MENU_BAR -> MENU_BAR;
            case Layout.ROLE_MENU -> MENU;
            case Layout.ROLE_MENU_ITEM -> MENU_ITEM;
            case Layout.ROLE_DIALOG -> DIALOG;
            case Layout.ROLE_CANVAS -> CANVAS;
            case Layout.ROLE_LIST -> LIST;
            case Layout.ROLE_LIST_ITEM -> LIST_ITEM;
            case Layout.ROLE_TREE -> TREE;
            case Layout.ROLE_TREE_ITEM -> TREE_ITEM;
            case Layout.ROLE_TABLE -> TABLE;
            case Layout.ROLE_ROW -> ROW;
            case Layout.ROLE_CELL -> CELL;
            case Layout.ROLE_COLUMN_HEADER -> COLUMN_HEADER;
            case Layout.ROLE_STATUS -> STATUS;
            default -> null;
        };
    }
}
