// Generated from schema/ by `./dev generate`. Do not edit.
package dev.gesso.ui;

import dev.gesso.*;
import java.util.function.*;

/** A texture. */
public final class ImageView extends View<ImageView> {
    ImageView() {
        super(Widget.IMAGE);
    }

    /** What it shows, as it is when this is set. */
    public ImageView texture(Texture value) {
        return set(Prop.TEXTURE, Value.resource(value));
    }

    /** How the image goes in its box. */
    public ImageView fit(ImageFit value) {
        return set(Prop.FIT, Value.choice(value));
    }
}
