package dev.gesso.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gesso.NodeInfo;
import dev.gesso.Role;
import dev.gesso.ui.UiDriver;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GalleryTest {
    @Test
    void tabVisitsEveryControlAndComesBack() {
        try (UiDriver ui = UiDriver.start(1180, 800, new Gallery()::page)) {
            Set<Role> visited = new HashSet<>();
            int steps = 0;
            do {
                ui.press("Tab");
                ui.window().find(Role.NONE, "").stream()
                        .filter(NodeInfo::focused)
                        .forEach(info -> visited.add(info.role()));
            } while (++steps < 99
                    && (steps == 1 || !ui.find("Light theme").info().focused()));
            assertTrue(steps < 99);
            assertEquals(
                    Set.of(
                            Role.BUTTON,
                            Role.CHECKBOX,
                            Role.RADIO_BUTTON,
                            Role.TOGGLE_SWITCH,
                            Role.SLIDER,
                            Role.TEXT,
                            Role.TEXT_FIELD,
                            Role.PASSWORD_FIELD,
                            Role.DROPDOWN,
                            Role.SPLITTER,
                            Role.TABLE,
                            Role.COLUMN_HEADER,
                            Role.TAB_LIST,
                            Role.LIST),
                    visited);
        }
    }

    @Test
    void whatIsRepaintedInPartsEqualsAWholeFrame() {
        try (UiDriver ui = UiDriver.start(1180, 800, new Gallery()::page)) {
            ui.resize(1180, 800, 1.25);
            for (String name : List.of(
                    "Newsletter",
                    "Share",
                    "By mail",
                    "Planet",
                    "Tree",
                    "Digest",
                    "Never",
                    "Large",
                    "Volume",
                    "Delete…",
                    "Cancel",
                    "Edit")) {
                ui.find(name).click();
                byte[] inParts = pixelsOf(ui);
                ui.resize(1180, 800, 1.25);
                byte[] whole = pixelsOf(ui);
                assertTrue(
                        IntStream.range(0, whole.length)
                                .allMatch(i -> Math.abs((whole[i] & 255) - (inParts[i] & 255)) <= 2),
                        name);
            }
        }
    }

    private static byte[] pixelsOf(UiDriver ui) {
        byte[] bytes = new byte[ui.picture().pixels().remaining()];
        ui.picture().pixels().get(0, bytes);
        return bytes;
    }
}
