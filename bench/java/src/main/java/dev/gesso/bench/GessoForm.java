package dev.gesso.bench;

import static dev.gesso.ui.Ui.box;
import static dev.gesso.ui.Ui.button;
import static dev.gesso.ui.Ui.checkbox;
import static dev.gesso.ui.Ui.column;
import static dev.gesso.ui.Ui.dropdown;
import static dev.gesso.ui.Ui.state;
import static dev.gesso.ui.Ui.text;
import static dev.gesso.ui.Ui.textField;
import static dev.gesso.ui.Ui.uiWindow;

import dev.gesso.Alignment;
import dev.gesso.ui.Ui;
import java.util.List;

/** The form that {@link StartTable} opens. */
final class GessoForm {
    private GessoForm() {}

    static void main() {
        Ui.run(
                "Form",
                400,
                300,
                () -> column(
                                box().height(8).background(StartTable.MARK),
                                text("Name"),
                                textField(state("")),
                                text("Password"),
                                textField(state("")).password(),
                                dropdown(List.of("Daily", "Weekly"), state("Daily")),
                                checkbox("Remember me", state(true)),
                                button("Sign in", () -> uiWindow().window().close()))
                        .gap(6)
                        .padding(12)
                        .alignItems(Alignment.STRETCH));
    }
}
