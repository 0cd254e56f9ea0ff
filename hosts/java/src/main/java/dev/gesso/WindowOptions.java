package dev.gesso;

/**
 * How a window opens.
 *
 * @param title what its title bar says
 * @param width in logical units
 * @param height in logical units
 * @param resizable whether the user may resize it
 * @param vsync whether frames wait for the display
 * @param backend what draws it; {@code GESSO_BACKEND} takes the place of {@link Backend#AUTOMATIC}
 */
public record WindowOptions(
        String title, double width, double height, boolean resizable, boolean vsync, Backend backend) {
    /** Resizable, with vsync and the best back end. */
    public static WindowOptions of(String title, double width, double height) {
        return new WindowOptions(title, width, height, true, true, Backend.AUTOMATIC);
    }

    /** The same, but resizable or not. */
    public WindowOptions withResizable(boolean wanted) {
        return new WindowOptions(title, width, height, wanted, vsync, backend);
    }

    /** The same, but with or without vsync. */
    public WindowOptions withVsync(boolean wanted) {
        return new WindowOptions(title, width, height, resizable, wanted, backend);
    }

    /** The same, but with one back end, whose failure is then an error. */
    public WindowOptions withBackend(Backend wanted) {
        return new WindowOptions(title, width, height, resizable, vsync, wanted);
    }
}
