package dev.gesso.ui;

import static dev.gesso.ui.Ui.button;
import static dev.gesso.ui.Ui.canvas;
import static dev.gesso.ui.Ui.column;
import static dev.gesso.ui.Ui.component;
import static dev.gesso.ui.Ui.menuItem;
import static dev.gesso.ui.Ui.popup;
import static dev.gesso.ui.Ui.show;
import static dev.gesso.ui.Ui.state;
import static dev.gesso.ui.Ui.text;
import static dev.gesso.ui.Ui.textField;
import static dev.gesso.ui.Ui.tree;
import static dev.gesso.ui.Ui.uiWindow;
import static dev.gesso.ui.Ui.whileShown;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gesso.Colors;
import dev.gesso.Mutations;
import dev.gesso.NodeInfo;
import dev.gesso.Pixels;
import dev.gesso.PointerButton;
import dev.gesso.Prop;
import dev.gesso.Role;
import dev.gesso.Size;
import dev.gesso.SystemEvent;
import dev.gesso.Texture;
import dev.gesso.TypeRole;
import dev.gesso.Value;
import dev.gesso.Widget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class UiTest {
    private static final Map<String, Integer> BUILDS = new HashMap<>();

    private record Counter(String key) implements Component {
        @Override
        public Content build() {
            BUILDS.merge(key, 1, Integer::sum);
            State<Integer> count = state(0);
            whileShown(() -> () -> BUILDS.remove(key));
            return button(key + count.get(), () -> count.update(n -> n + 1));
        }
    }

    @Test
    void aChangeBuildsOnlyWhatReadItAndStateGoesWithKeys() {
        State<List<String>> names = new State<>(List.of("a", "b"));
        try (UiDriver ui = UiDriver.start(
                300,
                200,
                () -> column().add(names.get().stream().map(Counter::new).toList()))) {
            ui.find("b0").click();
            names.set(List.of("b", "c"));
            ui.settle();
            assertEquals(Map.of("b", 2, "c", 1), BUILDS);
            assertEquals(
                    List.of("b1", "c0"),
                    ui.findAll(Role.BUTTON, "").stream()
                            .map(UiDriver.Found::text)
                            .toList());
            assertTrue(ui.find("b1").info().focused());
        }
        assertEquals(Map.of(), BUILDS);
    }

    @Test
    void workersSetStatesPostAndAppend() throws InterruptedException {
        State<Integer> total = new State<>(0);
        State<UiWindow> window = new State<>(null);
        Ref log = new Ref();
        log.appendText(">");
        List<Thread> ran = new ArrayList<>();
        try (UiDriver ui = UiDriver.start(300, 200, () -> {
            window.set(uiWindow());
            return column(text("" + total.get()), textField().ref(log));
        })) {
            Thread worker = Thread.ofPlatform().start(() -> {
                for (int i = 0; i < 2000; i++) {
                    total.update(n -> n + 1);
                    log.appendText("" + i % 10);
                }
                window.get().post(() -> ran.add(Thread.currentThread()));
            });
            while (worker.isAlive()) {
                ui.settle();
            }
            worker.join();
            ui.settle();
            assertTrue(ui.has("2000"));
            assertEquals(">" + "0123456789".repeat(200), log.text());
            assertEquals(List.of(Thread.currentThread()), ran);
        }
        total.set(0);
    }

    @Test
    void aComponentStopsBeforeTheOneInItsPlaceStarts() {
        State<String> key = new State<>("old");
        List<String> log = new ArrayList<>();
        Component content = () -> {
            String name = key.get();
            return column(component(name, () -> {
                whileShown(() -> {
                    log.add("start " + name);
                    return () -> log.add("stop " + name);
                });
                return text(name);
            }));
        };
        try (UiDriver ui = UiDriver.start(99, 99, content)) {
            key.set("new");
            ui.settle();
            assertEquals(List.of("start old", "stop old", "start new"), log);
        }
    }

    @Test
    void aComponentThatThrowsKeepsWhatItShowedAndABadValueIsLeftOut() {
        State<Integer> step = new State<>(0);
        List<String> errors = new ArrayList<>();
        Component content = () -> column(text("step " + step.get() + " of " + 6 / (step.get() - 1)))
                .gap(step.get() == 2 ? -1 : 0);
        try (UiDriver ui = UiDriver.startApp(
                300,
                200,
                app -> show(app.onError(error -> errors.add(error.getMessage())).openWindow("", 300, 200), content))) {
            for (int next = 1; next <= 3; next++) {
                step.set(next);
                ui.settle();
                assertTrue(ui.has(
                        List.of("step 0 of -6", "step 2 of 6", "step 3 of 3").get(next - 1)));
            }
        }
        assertEquals(
                List.of("/ by zero", "record 0 (Describe), field gap: -1 is not a number from 0 to 1e+09"), errors);
    }

    @Test
    void aFieldShowsWhatItsStateAccepts() {
        State<String> digits = new State<>("1");
        try (UiDriver ui = UiDriver.start(
                300, 200, () -> textField(digits).onText(text -> digits.set(text.replaceAll("\\D", ""))))) {
            UiDriver.Found field = ui.find(Role.TEXT_FIELD, "").click();
            ui.type("x\uD83D\uDE00");
            ui.type("2");
            assertEquals("12", field.text());
        }
    }

    @Test
    void aComponentMeasuresAsItIsBuilt() {
        State<Boolean> measures = new State<>(false);
        List<Size> sizes = new ArrayList<>();
        Ref shown = new Ref();
        TextView words = text("Some words to wrap").type(TypeRole.TITLE);
        try (UiDriver ui = UiDriver.start(90, 200, () -> {
            if (measures.get()) {
                sizes.addAll(uiWindow()
                        .measure(List.of(
                                Measure.of(words).width(0, 90),
                                Measure.of(shown).width(0, 90),
                                Measure.of(shown))));
            }
            return column(words.ref(shown));
        })) {
            measures.set(true);
            ui.settle();
            NodeInfo drawn = ui.find("Some words to wrap").info();
            assertEquals(List.of(new Size(drawn.width(), drawn.height()), sizes.getFirst()), sizes.subList(0, 2));
            assertEquals(22, sizes.getLast().height());
        }
    }

    @Test
    void aWidgetKeepsAResourceThatIsClosedOnceItIsSet() {
        try (UiDriver ui = UiDriver.startApp(8, 8, app -> {
            try (Texture red = Texture.of(Pixels.of(new int[] {0xFFFF0000}, 1, 1))) {
                app.openWindow("", 8, 8)
                        .apply(new Mutations()
                                .create(2, Widget.IMAGE)
                                .set(2, Prop.TEXTURE, Value.resource(red))
                                .insert(2, Mutations.ROOT, 0));
            }
        })) {
            assertEquals(0xFFFF0000, ui.picture().pixels().getInt(4 * 20));
        }
    }

    @Test
    void lazyWidgetsAndCanvasesKeepWhatTheirViewsWereGiven() {
        List<String> heard = new ArrayList<>();
        State<String> chosen = new State<>(null);
        Component content = () -> column(
                canvas((canvas, _, _) -> canvas.clear(uiWindow().isDark() ? Colors.WHITE : Colors.BLACK))
                        .height(20)
                        .onSize(size -> heard.add("" + size.width())),
                tree(List.of("x"), name -> name.length() < 3 ? List.of(name + "x") : List.of(), chosen, Ui::text)
                        .add(popup(menuItem("Name", () -> heard.add(chosen.get())))));
        try (UiDriver ui = UiDriver.start(200, 200, content)) {
            ui.find(Role.TREE_ITEM, "x").click(PointerButton.PRIMARY, 2);
            ui.find(Role.TREE_ITEM, "xx").click(PointerButton.SECONDARY, 1);
            ui.find("Name").click();
            assertEquals(List.of("200.0", "xx"), heard);
            ui.feed(new SystemEvent(1, true, 1));
            assertEquals(Colors.WHITE, ui.picture().pixels().getInt(0));
        }
    }

    @Test
    void aRefMayMoveToAViewOfAnotherKind() {
        State<Boolean> isEditing = new State<>(false);
        Ref ref = new Ref();
        try (UiDriver ui = UiDriver.start(
                99,
                99,
                () -> isEditing.get() ? textField().ref(ref) : text("Shown").ref(ref))) {
            isEditing.set(true);
            ui.settle();
            assertEquals("", ref.text());
        }
    }

    @Test
    void lazyRowsAreBuiltAgainWithTheirParent() {
        State<Integer> revision = new State<>(0);
        StringBuilder name = new StringBuilder("Old");
        IntFunction<Content> row = index -> text(name.toString());
        try (UiDriver ui = UiDriver.start(99, 99, () -> Ui.lazyList(1, row).label("" + revision.get()))) {
            name.append("er");
            revision.set(1);
            ui.settle();
            assertTrue(ui.has("Older"));
        }
    }

    @Test
    void misuseIsNamed() {
        assertThrows(IllegalStateException.class, () -> state(0));
        assertThrows(IllegalStateException.class, () -> new Ref().text());
        try (UiDriver ui = UiDriver.start(100, 100, () -> button("Go"))) {
            assertTrue(assertThrows(NoSuchElementException.class, () -> ui.find(Role.BUTTON, "Stop"))
                    .getMessage()
                    .endsWith("There are: [Go]"));
        }
    }
}
