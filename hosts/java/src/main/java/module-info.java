/** Gesso, a 2D rendering and UI engine. Start at {@link dev.gesso.ui.Ui}, at {@link dev.gesso.Surface}, or at {@link dev.gesso.awt.GessoGraphics2D}. */
module dev.gesso {
    requires static transitive java.desktop;

    exports dev.gesso;
    exports dev.gesso.awt;
    exports dev.gesso.messages;
    exports dev.gesso.ui;
}
