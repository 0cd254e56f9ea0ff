package dev.gesso.ui;

import dev.gesso.SizeRequest;
import java.util.Map;
import java.util.Objects;

/** Asks {@link UiWindow#measure} how large something would be. Lengths are in the units of views. */
public final class Measure {
    private final TextView text;
    private final Ref ref;
    private double minWidth;
    private double maxWidth = Double.POSITIVE_INFINITY;
    private double minHeight;
    private double maxHeight = Double.POSITIVE_INFINITY;

    private Measure(TextView text, Ref ref) {
        this.text = text;
        this.ref = ref;
    }

    /** A text by its properties, without modifiers or spans. */
    public static Measure of(TextView text) {
        return new Measure(Objects.requireNonNull(text, "text"), null);
    }

    /** A widget that is already in the window. */
    public static Measure of(Ref ref) {
        return new Measure(null, Objects.requireNonNull(ref, "ref"));
    }

    /** Bounds its width. {@code most} may be infinite. */
    public Measure width(double least, double most) {
        minWidth = least;
        maxWidth = most;
        return this;
    }

    /** Bounds its height. {@code most} may be infinite. */
    public Measure height(double least, double most) {
        minHeight = least;
        maxHeight = most;
        return this;
    }

    SizeRequest request() {
        return new SizeRequest(
                ref == null ? 0 : ref.node(),
                ref == null ? text.props : Map.of(),
                minWidth,
                maxWidth,
                minHeight,
                maxHeight,
                1);
    }
}
