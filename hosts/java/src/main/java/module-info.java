/** Gesso, a 2D rendering engine. Start at {@link dev.gesso.Surface}. */
module dev.gesso {
    exports dev.gesso;
}
