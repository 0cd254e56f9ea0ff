package dev.gesso.bench;

import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.stage.Stage;

/** The same form as {@link GessoForm}. */
final class FxForm {
    private FxForm() {}

    static void main() {
        Platform.startup(() -> {
            Stage stage = new Stage();
            ComboBox<String> digest = new ComboBox<>();
            digest.getItems().addAll("Daily", "Weekly");
            digest.setValue("Daily");
            CheckBox remembers = new CheckBox("Remember me");
            remembers.setSelected(true);
            Button button = new Button("Sign in");
            button.setOnAction(_ -> stage.close());
            Color mark = Color.rgb(StartTable.MARK >> 16 & 255, StartTable.MARK >> 8 & 255, StartTable.MARK & 255);
            VBox form = new VBox(
                    6,
                    new Rectangle(376, 8, mark),
                    new Label("Name"),
                    new TextField(),
                    new Label("Password"),
                    new PasswordField(),
                    digest,
                    remembers,
                    button);
            form.setPadding(new Insets(12));
            stage.setTitle("Form");
            stage.setScene(new Scene(form, 400, 300));
            stage.show();
        });
    }
}
