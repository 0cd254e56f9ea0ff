package dev.gesso.bench;

import java.awt.Color;
import java.awt.GridLayout;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPasswordField;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;

/** The same form as {@link GessoForm}. */
final class SwingForm {
    private SwingForm() {}

    static void main() {
        SwingUtilities.invokeLater(() -> {
            JFrame frame = new JFrame("Form");
            JPanel mark = new JPanel();
            mark.setBackground(new Color(StartTable.MARK));
            JButton button = new JButton("Sign in");
            button.addActionListener(_ -> frame.dispose());
            frame.setLayout(new GridLayout(0, 1, 6, 6));
            List.of(
                            mark,
                            new JLabel("Name"),
                            new JTextField(),
                            new JLabel("Password"),
                            new JPasswordField(),
                            new JComboBox<>(new String[] {"Daily", "Weekly"}),
                            new JCheckBox("Remember me", true),
                            button)
                    .forEach(frame::add);
            frame.setSize(400, 300);
            frame.setVisible(true);
        });
    }
}
