package dev.gesso.bench;

import static dev.gesso.ui.Ui.box;
import static dev.gesso.ui.Ui.button;
import static dev.gesso.ui.Ui.checkbox;
import static dev.gesso.ui.Ui.column;
import static dev.gesso.ui.Ui.icon;
import static dev.gesso.ui.Ui.lazyList;
import static dev.gesso.ui.Ui.progress;
import static dev.gesso.ui.Ui.row;
import static dev.gesso.ui.Ui.scrollArea;
import static dev.gesso.ui.Ui.show;
import static dev.gesso.ui.Ui.slider;
import static dev.gesso.ui.Ui.text;
import static dev.gesso.ui.Ui.textField;
import static dev.gesso.ui.Ui.toggleSwitch;

import dev.gesso.App;
import dev.gesso.Icon;
import dev.gesso.Surface;
import dev.gesso.WheelEvent;
import dev.gesso.ui.Component;
import dev.gesso.ui.Ref;
import dev.gesso.ui.State;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** What a frame of widgets costs, from the change in Java to the last pixel, on small trees and large ones. */
final class WidgetTable {
    private static final int WIDTH = 1920;
    private static final int HEIGHT = 1080;
    private static final long TURN_NANOSECONDS = 150_000_000;

    /** A window, and the change that each of its frames makes. */
    private static final class Case {
        final String name;
        final List<Long> times = new ArrayList<>();
        final Surface surface = Surface.create(WIDTH, HEIGHT);
        final App app;
        final Consumer<Case> change;
        int frame;

        Case(String name, Component content, Consumer<Case> change) {
            this.name = name;
            this.change = change;
            app = App.embed(self -> show(self.openWindow(name, WIDTH, HEIGHT), content));
            surface.setThreads(1);
            surface.trackDamage(true);
            draw();
        }

        void draw() {
            if (!app.tick(app.windows().getFirst(), surface, System.nanoTime(), 1)) {
                throw new IllegalStateException("nothing was drawn for: " + name);
            }
        }

        void takeTurn() {
            for (long now = System.nanoTime(), end = now + TURN_NANOSECONDS; now < end; frame++) {
                change.accept(this);
                draw();
                times.add(System.nanoTime() - now);
                now = System.nanoTime();
            }
        }
    }

    private WidgetTable() {}

    static void print(int rounds) {
        List<Case> cases = List.of(
                labels("A whole frame, 1,000 nodes", 1000, true),
                labels("One label, 1,000 nodes", 1000, false),
                labels("One label, 100,000 nodes", 100_000, false),
                rows("Scrolling 1,000 rows", 1000),
                rows("Scrolling 1,000,000 rows", 1_000_000),
                log("A line more in a log that starts at 10 KB", 10_000),
                log("A line more in a log that starts at 10 MB", 10_000_000));
        for (int round = -3; round < rounds; round++) {
            for (Case each : cases) {
                if (round == 0) {
                    each.times.clear();
                }
                each.takeTurn();
            }
        }
        System.out.printf("%n| %dx%d, one thread | median µs | mean µs |%n|---|---|---|%n", WIDTH, HEIGHT);
        for (Case each : cases) {
            System.out.printf(
                    "| %s | %.1f | %.1f |%n",
                    each.name,
                    each.times.stream().sorted().toList().get(each.times.size() / 2) / 1e3,
                    each.times.stream().mapToLong(time -> time).average().orElseThrow() / 1e3);
            each.app.close();
        }
    }

    /** Rows of a label and eight controls, of which the window shows 31. */
    private static Case labels(String name, int nodes, boolean isWhole) {
        State<Integer> counter = new State<>(0);
        Component live = () -> text("Frame " + counter.get());
        Component content = () -> scrollArea(column().add(IntStream.range(0, nodes / 10)
                .mapToObj(i -> row(
                                (i == 9 ? box(live) : box(text("Row " + i))).width(200),
                                checkbox("Enabled", i % 2 == 0, _ -> {}),
                                button("Edit"),
                                textField().text("Value " + i),
                                slider(i % 10 / 10.0, _ -> {}),
                                progress().value(0.5),
                                toggleSwitch("Live", true, _ -> {}),
                                text("A remark about row " + i))
                        .gap(40))
                .toList()));
        return new Case(name, content, self -> {
            counter.set(self.frame + 1);
            if (isWhole) {
                self.surface.trackDamage(true);
            }
        });
    }

    private static Case rows(String name, int count) {
        Component content = () -> lazyList(
                count,
                i -> row(icon(Icon.MAIL), text("Message " + i % 1000).weight(1), text(i % 60 + " min"))
                        .gap(10));
        // Both go to and fro over 800 rows, in the middle.
        return new Case(name, content, self -> {
            double notches = self.frame == 0 ? (count / 2 - 450) * 32 / 56.0 : self.frame / 450 % 2 == 0 ? 1 : -1;
            self.app.feed(new WheelEvent(1, 100, 100, 0, notches, false, false, false, false));
        });
    }

    private static Case log(String name, int bytes) {
        String line = "A line of the log, of about the length that such lines have, number ";
        Ref log = new Ref();
        String start = (line + "0\n").repeat(bytes / (line.length() + 2));
        log.appendText(start);
        return new Case(
                name,
                () -> textField().multiline().readOnly().ref(log),
                self -> log.appendText(line + self.frame + "\n"));
    }
}
