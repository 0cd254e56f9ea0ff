// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** A kind of node. */
public enum Widget {
    /** The root, which the engine makes. Its child fills it. */
    WINDOW(Layout.WIDGET_WINDOW),
    /** Holds the one child that a component describes, if any, and adds nothing to it. */
    COMPONENT(Layout.WIDGET_COMPONENT),
    /** Children side by side. */
    ROW(Layout.WIDGET_ROW),
    /** Children one under another. */
    COLUMN(Layout.WIDGET_COLUMN),
    /** Children side by side, on as many lines as they need. */
    FLOW_ROW(Layout.WIDGET_FLOW_ROW),
    /** Children one over another. */
    BOX(Layout.WIDGET_BOX),
    /** Empty room. With no size of its own it takes what a row or column has left. */
    SPACER(Layout.WIDGET_SPACER),
    /** Shows part of a child that is larger than it. */
    SCROLL_AREA(Layout.WIDGET_SCROLL_AREA),
    /** Two children, with a line between them that can be dragged. */
    SPLIT_PANE(Layout.WIDGET_SPLIT_PANE),
    /** A column on a raised surface. */
    CARD(Layout.WIDGET_CARD),
    /** A title, and then its children at the far end. */
    TOP_APP_BAR(Layout.WIDGET_TOP_APP_BAR),
    /** A thin line, across a column or down a row. */
    DIVIDER(Layout.WIDGET_DIVIDER),
    /** Text to read. Its children are spans, which follow its own text. */
    TEXT(Layout.WIDGET_TEXT),
    /** Part of a text, with a style of its own. */
    SPAN(Layout.WIDGET_SPAN),
    /** Text to edit. */
    TEXT_FIELD(Layout.WIDGET_TEXT_FIELD),
    /** Something to press. It opens a popup that is its child. */
    BUTTON(Layout.WIDGET_BUTTON),
    /** A choice of yes or no. */
    CHECKBOX(Layout.WIDGET_CHECKBOX),
    /** One of several choices, which are its siblings. */
    RADIO_BUTTON(Layout.WIDGET_RADIO_BUTTON),
    /** Something that is on or off. */
    TOGGLE_SWITCH(Layout.WIDGET_TOGGLE_SWITCH),
    /** A number to set by dragging. */
    SLIDER(Layout.WIDGET_SLIDER),
    /** A choice among the items of a popup that is its child. */
    DROPDOWN(Layout.WIDGET_DROPDOWN),
    /** A bar that fills. With no value it moves to and fro. */
    PROGRESS(Layout.WIDGET_PROGRESS),
    /** A texture. */
    IMAGE(Layout.WIDGET_IMAGE),
    /** A symbol in the color of text. */
    ICON(Layout.WIDGET_ICON),
    /** A picture. Its children name its shapes, and can be clicked. */
    CANVAS(Layout.WIDGET_CANVAS),
    /** A strip of tabs, which are its children. The host shows the page. */
    TABS(Layout.WIDGET_TABS),
    /** One of some tabs. */
    TAB(Layout.WIDGET_TAB),
    /** A strip of menu items. */
    MENU_BAR(Layout.WIDGET_MENU_BAR),
    /** Menu items and dividers that open over all else. As the last child of most widgets it is the context menu. */
    POPUP(Layout.WIDGET_POPUP),
    /** An entry of a menu or a menu bar. It opens a popup that is its child. */
    MENU_ITEM(Layout.WIDGET_MENU_ITEM),
    /** A column over the window, which takes all input for as long as it is in the tree. */
    DIALOG(Layout.WIDGET_DIALOG),
    /** Rows, of which the host gives only those in view, as items. */
    LAZY_LIST(Layout.WIDGET_LAZY_LIST),
    /** The same, as tiles. */
    LAZY_GRID(Layout.WIDGET_LAZY_GRID),
    /** The same, with items that nest. */
    LAZY_TREE(Layout.WIDGET_LAZY_TREE),
    /** The same, under a header that is its first child. The children of an item are its cells. */
    TABLE(Layout.WIDGET_TABLE),
    /** The columns of a table. */
    TABLE_HEADER(Layout.WIDGET_TABLE_HEADER),
    /** The name and first width of a column. */
    TABLE_COLUMN(Layout.WIDGET_TABLE_COLUMN),
    /** One row or tile of a lazy widget. */
    ITEM(Layout.WIDGET_ITEM);

    final int code;

    Widget(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static Widget of(int code) {
        return switch (code) {
            case Layout.WIDGET_WINDOW -> WINDOW;
            case Layout.WIDGET_COMPONENT -> COMPONENT;
            case Layout.WIDGET_ROW -> ROW;
            case Layout.WIDGET_COLUMN -> COLUMN;
            case Layout.WIDGET_FLOW_ROW -> FLOW_ROW;
            case Layout.WIDGET_BOX -> BOX;
            case Layout.WIDGET_SPACER -> SPACER;
            case Layout.WIDGET_SCROLL_AREA -> SCROLL_AREA;
            case Layout.WIDGET_SPLIT_PANE -> SPLIT_PANE;
            case Layout.WIDGET_CARD -> CARD;
            case Layout.WIDGET_TOP_APP_BAR -> TOP_APP_BAR;
            case Layout.WIDGET_DIVIDER -> DIVIDER;
            case Layout.WIDGET_TEXT -> TEXT;
            case Layout.WIDGET_SPAN -> SPAN;
            case Layout.WIDGET_TEXT_FIELD -> TEXT_FIELD;
            case Layout.WIDGET_BUTTON -> BUTTON;
            case Layout.WIDGET_CHECKBOX -> CHECKBOX;
            case Layout.WIDGET_RADIO_BUTTON -> RADIO_BUTTON;
            case Layout.WIDGET_TOGGLE_SWITCH -> TOGGLE_SWITCH;
            case Layout.WIDGET_SLIDER -> SLIDER;
            case Layout.WIDGET_DROPDOWN -> DROPDOWN;
            case Layout.WIDGET_PROGRESS -> PROGRESS;
            case Layout.WIDGET_IMAGE -> IMAGE;
            case Layout.WIDGET_ICON -> ICON;
            case Layout.WIDGET_CANVAS -> CANVAS;
            case Layout.WIDGET_TABS -> TABS;
            case Layout.WIDGET_TAB -> TAB;
            case Layout.WIDGET_MENU_BAR -> MENU_BAR;
            case Layout.WIDGET_POPUP -> POPUP;
            case Layout.WIDGET_MENU_ITEM -> MENU_ITEM;
            case Layout.WIDGET_DIALOG -> DIALOG;
            case Layout.WIDGET_LAZY_LIST -> LAZY_LIST;
            case Layout.WIDGET_LAZY_GRID -> LAZY_GRID;
            case Layout.WIDGET_LAZY_TREE -> LAZY_TREE;
            case Layout.WIDGET_TABLE -> TABLE;
            case Layout.WIDGET_TABLE_HEADER -> TABLE_HEADER;
            case Layout.WIDGET_TABLE_COLUMN -> TABLE_COLUMN;
            case Layout.WIDGET_ITEM -> ITEM;
            default -> null;
        };
    }
}
