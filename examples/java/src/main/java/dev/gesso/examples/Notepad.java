package dev.gesso.examples;

import static dev.gesso.ui.Ui.button;
import static dev.gesso.ui.Ui.column;
import static dev.gesso.ui.Ui.dialog;
import static dev.gesso.ui.Ui.divider;
import static dev.gesso.ui.Ui.menu;
import static dev.gesso.ui.Ui.menuBar;
import static dev.gesso.ui.Ui.menuItem;
import static dev.gesso.ui.Ui.row;
import static dev.gesso.ui.Ui.show;
import static dev.gesso.ui.Ui.spacer;
import static dev.gesso.ui.Ui.text;
import static dev.gesso.ui.Ui.textField;

import dev.gesso.Alignment;
import dev.gesso.App;
import dev.gesso.CloseEvent;
import dev.gesso.ColorRole;
import dev.gesso.DropEvent;
import dev.gesso.EditCommand;
import dev.gesso.Emphasis;
import dev.gesso.FileMode;
import dev.gesso.Window;
import dev.gesso.ui.Content;
import dev.gesso.ui.Ref;
import dev.gesso.ui.State;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A text editor. The engine holds the text, so a key costs the same in a file of any size. */
public final class Notepad {
    private final Window window;
    private final Ref editor = new Ref();
    private final State<TextFile> file = new State<>(TextFile.blank());
    private final State<Boolean> isChanged = new State<>(false);
    private final State<Integer> loads = new State<>(0);
    private final State<String> problem = new State<>("");

    // What waits for the user to say what becomes of their changes.
    private final State<Runnable> pending = new State<>(null);

    Notepad(App app) {
        window = app.setName("Gesso notepad").openWindow("Notepad", 760, 560);
        window.on(DropEvent.class, drop -> unlessChanged(() -> open(Path.of(drop.path()))));
        window.intercept(CloseEvent.class, _ -> {
            unlessChanged(window::close);
            return true;
        });
        show(window, this::page);
    }

    /** Opens its window, with the file that an argument names. */
    public static void main(String[] arguments) {
        App.run(app -> Stream.of(arguments).limit(1).map(Path::of).forEach(new Notepad(app)::open));
    }

    static Content editMenu() {
        return menu(
                "Edit",
                menuItem("Undo").command(EditCommand.UNDO).shortcut("Ctrl+Z"),
                menuItem("Redo").command(EditCommand.REDO).shortcut("Ctrl+Shift+Z"),
                divider(),
                menuItem("Cut").command(EditCommand.CUT).shortcut("Ctrl+X"),
                menuItem("Copy").command(EditCommand.COPY).shortcut("Ctrl+C"),
                menuItem("Paste").command(EditCommand.PASTE).shortcut("Ctrl+V"),
                menuItem("Select all").command(EditCommand.SELECT_ALL).shortcut("Ctrl+A"));
    }

    private Content page() {
        window.setTitle(file.get().name() + (isChanged.get() ? " •" : "") + " – Notepad");
        return column(
                menuBar(
                        menu(
                                "File",
                                menuItem("New", () -> unlessChanged(() -> load(TextFile.blank())))
                                        .shortcut("Ctrl+N"),
                                menuItem("Open…", () -> choose(FileMode.OPEN, path -> unlessChanged(() -> open(path))))
                                        .shortcut("Ctrl+O"),
                                menuItem("Save", () -> save(() -> {})).shortcut("Ctrl+S"),
                                menuItem("Save as…", () -> choose(FileMode.SAVE, path -> write(path, true)))
                                        .shortcut("Ctrl+Shift+S"),
                                divider(),
                                menuItem("Quit", () -> unlessChanged(window::close))
                                        .shortcut("Ctrl+Q")),
                        editMenu()),
                textField()
                        .multiline()
                        .key("" + loads.get()) // Each file has an undo history of its own.
                        .ref(editor)
                        .onEdit(() -> isChanged.set(true))
                        .autofocus()
                        .label("Text")
                        .fontSize(15)
                        .padding(16)
                        .radius(0)
                        .borderWidth(0)
                        .weight(1)
                        .fillWidth(),
                pending.get() == null ? null : question(pending.get()),
                problem.get().isEmpty() ? null : complaint());
    }

    private Content question(Runnable next) {
        Runnable cancel = () -> pending.set(null);
        Runnable discard = () -> {
            cancel.run();
            next.run();
        };
        return dialog(
                "Save your changes?",
                cancel,
                text(file.get().name() + " has changes that are not saved.").color(ColorRole.MUTED),
                row(
                                button("Discard", discard).emphasis(Emphasis.QUIET),
                                spacer(),
                                button("Cancel", cancel),
                                button("Save", () -> save(discard))
                                        .emphasis(Emphasis.PRIMARY)
                                        .autofocus())
                        .gap(8));
    }

    private Content complaint() {
        Runnable close = () -> problem.set("");
        return dialog(
                        "That did not work",
                        close,
                        text(problem.get()),
                        button("Close", close).alignX(Alignment.END))
                .key("problem");
    }

    private void unlessChanged(Runnable next) {
        if (isChanged.get()) {
            pending.set(next);
        } else {
            next.run();
        }
    }

    private void choose(FileMode mode, Consumer<Path> next) {
        window.chooseFile(mode, Objects.toString(file.get().path(), ""), "", chosen -> {
            problem.set(chosen.problem());
            if (!chosen.path().isEmpty()) {
                next.accept(Path.of(chosen.path()));
            }
        });
    }

    private void open(Path path) {
        try {
            load(TextFile.read(path));
        } catch (IOException failure) {
            problem.set("Cannot open " + path + ": " + reason(failure));
        }
    }

    private void load(TextFile next) {
        file.set(next);
        loads.set(loads.get() + 1);
        isChanged.set(false);
        editor.setText(next.text());
    }

    private void save(Runnable next) {
        Consumer<Path> writeThenGoOn = path -> {
            if (write(path, file.get().path() == null)) {
                next.run();
            }
        };
        if (file.get().path() == null) {
            choose(FileMode.SAVE, writeThenGoOn);
        } else {
            writeThenGoOn.accept(file.get().path());
        }
    }

    private boolean write(Path path, boolean wasChosen) {
        try {
            if (!wasChosen) {
                file.get().checkUnchanged();
            }
            file.set(file.get().write(path, editor.text()));
            isChanged.set(false);
            return true;
        } catch (IOException failure) {
            problem.set("Cannot save " + path + ": " + reason(failure));
            return false;
        }
    }

    private static String reason(IOException failure) {
        return switch (failure) {
            case NoSuchFileException _ -> "there is no such file or folder";
            case AccessDeniedException _ -> "permission is denied";
            default -> failure.getMessage();
        };
    }
}
