// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso;

/** A built-in symbol. */
public enum Icon {
    /** A plus sign. */
    ADD(Layout.ICON_ADD),
    /** A minus sign. */
    REMOVE(Layout.ICON_REMOVE),
    /** A tick. */
    CHECK(Layout.ICON_CHECK),
    /** A cross. */
    CLOSE(Layout.ICON_CLOSE),
    /** A chevron that points up. */
    UP(Layout.ICON_UP),
    /** A chevron that points down. */
    DOWN(Layout.ICON_DOWN),
    /** A chevron that points to where lines start. */
    BACK(Layout.ICON_BACK),
    /** A chevron that points to where lines end. */
    FORWARD(Layout.ICON_FORWARD),
    /** Three bars. */
    MENU(Layout.ICON_MENU),
    /** Three dots. */
    MORE(Layout.ICON_MORE),
    /** A magnifying glass. */
    SEARCH(Layout.ICON_SEARCH),
    /** Sliders. */
    SETTINGS(Layout.ICON_SETTINGS),
    /** A house. */
    HOME(Layout.ICON_HOME),
    /** A head and shoulders. */
    USER(Layout.ICON_USER),
    /** A sheet of paper. */
    FILE(Layout.ICON_FILE),
    /** A folder. */
    FOLDER(Layout.ICON_FOLDER),
    /** An arrow into a tray. */
    SAVE(Layout.ICON_SAVE),
    /** A pencil. */
    EDIT(Layout.ICON_EDIT),
    /** A bin. */
    TRASH(Layout.ICON_TRASH),
    /** An envelope. */
    MAIL(Layout.ICON_MAIL),
    /** A padlock. */
    LOCK(Layout.ICON_LOCK),
    /** A star. */
    STAR(Layout.ICON_STAR),
    /** Bars that rise. */
    CHART(Layout.ICON_CHART),
    /** A triangle. */
    PLAY(Layout.ICON_PLAY),
    /** Two upright bars. */
    PAUSE(Layout.ICON_PAUSE),
    /** The letter i in a circle. */
    INFO(Layout.ICON_INFO),
    /** An exclamation mark in a triangle. */
    WARNING(Layout.ICON_WARNING),
    /** The sun. */
    SUN(Layout.ICON_SUN),
    /** A crescent. */
    MOON(Layout.ICON_MOON);

    final int code;

    Icon(int code) {
        this.code = code;
    }

    /** Null for an unknown code. */
    static Icon of(int code) {
        return switch (code) {
            case Layout.ICON_ADD -> ADD;
            case Layout.ICON_REMOVE -> REMOVE;
            case Layout.ICON_CHECK -> CHECK;
            case Layout.ICON_CLOSE -> CLOSE;
            case Layout.ICON_UP -> UP;
            case Layout.ICON_DOWN -> DOWN;
            case Layout.ICON_BACK -> BACK;
            case Layout.ICON_FORWARD -> FORWARD;
            case Layout.ICON_MENU -> MENU;
            case Layout.ICON_MORE -> MORE;
            case Layout.ICON_SEARCH -> SEARCH;
            case Layout.ICON_SETTINGS -> SETTINGS;
            case Layout.ICON_HOME -> HOME;
            case Layout.ICON_USER -> USER;
            case Layout.ICON_FILE -> FILE;
            case Layout.ICON_FOLDER -> FOLDER;
            case Layout.ICON_SAVE -> SAVE;
            case Layout.ICON_EDIT -> EDIT;
            case Layout.ICON_TRASH -> TRASH;
            case Layout.ICON_MAIL -> MAIL;
            case Layout.ICON_LOCK -> LOCK;
            case Layout.ICON_STAR -> STAR;
            case Layout.ICON_CHART -> CHART;
            case Layout.ICON_PLAY -> PLAY;
            case Layout.ICON_PAUSE -> PAUSE;
            case Layout.ICON_INFO -> INFO;
            case Layout.ICON_WARNING -> WARNING;
            case Layout.ICON_SUN -> SUN;
            case Layout.ICON_MOON -> MOON;
            default -> null;
        };
    }
}
