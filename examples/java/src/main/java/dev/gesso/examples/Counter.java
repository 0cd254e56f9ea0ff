package dev.gesso.examples;

import static dev.gesso.ui.Ui.button;
import static dev.gesso.ui.Ui.column;
import static dev.gesso.ui.Ui.state;
import static dev.gesso.ui.Ui.text;

import dev.gesso.Alignment;
import dev.gesso.Arrangement;
import dev.gesso.Emphasis;
import dev.gesso.TypeRole;
import dev.gesso.ui.State;
import dev.gesso.ui.Ui;

/** A window with a number and a button. */
public final class Counter {
    private Counter() {}

    /** It takes no arguments. */
    public static void main(String[] args) {
        Ui.run("Counter", 320, 180, () -> {
            State<Integer> count = state(0);
            return column(
                            text("" + count.get()).type(TypeRole.DISPLAY),
                            button("Add one", () -> count.update(n -> n + 1)).emphasis(Emphasis.PRIMARY))
                    .gap(12)
                    .arrange(Arrangement.CENTER)
                    .alignItems(Alignment.CENTER);
        });
    }
}
