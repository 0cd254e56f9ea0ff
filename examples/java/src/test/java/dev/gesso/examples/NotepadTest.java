package dev.gesso.examples;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gesso.CloseEvent;
import dev.gesso.Role;
import dev.gesso.ui.UiDriver;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NotepadTest {
    @TempDir
    private Path folder;

    private final UiDriver ui = UiDriver.startApp(700, 500, Notepad::new);

    @AfterEach
    void close() {
        ui.close();
    }

    private Path open(byte[] bytes) throws IOException {
        Path file = Files.write(folder.resolve("a file.txt"), bytes);
        ui.press("Ctrl+O");
        ui.chooseFile(file.toString());
        return file;
    }

    @Test
    void aFileIsSavedAsItWasFound() throws IOException {
        for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
            for (String rest : List.of("", "é\nb", "é\r\nb\r\n", "a\r\nb\nc\r\0")) {
                Path file = open(("\uFEFF" + rest).getBytes(charset));
                ui.type("x");
                ui.press("Ctrl+S");
                assertArrayEquals(("\uFEFFx" + rest).getBytes(charset), Files.readAllBytes(file));
            }
        }
    }

    @Test
    void aFileThatIsNotTextIsRefusedByName() throws IOException {
        Path file = open("café au lait".getBytes(StandardCharsets.ISO_8859_1));
        assertTrue(ui.has("Cannot open " + file + ": it is not text in UTF-8"));
    }

    @Test
    void anotherProgramsChangeIsNotOverwritten() throws IOException {
        Path file = open("mine".getBytes(StandardCharsets.UTF_8));
        Files.setLastModifiedTime(Files.writeString(file, "theirs"), FileTime.fromMillis(0));
        ui.press("Ctrl+S");
        assertEquals("theirs", Files.readString(file));
        assertTrue(ui.has("That did not work"));
    }

    @Test
    void undoingDoesNotReachIntoTheFileBefore() throws IOException {
        ui.type("same");
        Path file = open("same".getBytes(StandardCharsets.UTF_8));
        ui.find(Role.BUTTON, "Discard").click();
        ui.press("Ctrl+Z");
        ui.type("x");
        ui.press("Ctrl+S");
        assertEquals("xsame", Files.readString(file));
    }

    @Test
    void changesAreNotLostWithoutAWord() throws IOException {
        ui.type("draft");
        ui.feed(new CloseEvent(1));
        ui.find(Role.BUTTON, "Save").click();
        ui.chooseFile(folder.resolve("missing/draft.txt").toString());
        ui.find(Role.BUTTON, "Close").click();
        ui.find(Role.BUTTON, "Save").click();
        assertTrue(ui.window().isOpen());
        ui.chooseFile(folder.resolve("draft.txt").toString());
        assertFalse(ui.window().isOpen());
        assertEquals("draft", Files.readString(folder.resolve("draft.txt")));
    }
}
