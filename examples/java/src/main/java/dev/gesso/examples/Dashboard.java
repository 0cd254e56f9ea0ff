package dev.gesso.examples;

import static dev.gesso.ui.Ui.canvas;
import static dev.gesso.ui.Ui.card;
import static dev.gesso.ui.Ui.column;
import static dev.gesso.ui.Ui.component;
import static dev.gesso.ui.Ui.icon;
import static dev.gesso.ui.Ui.lazyList;
import static dev.gesso.ui.Ui.row;
import static dev.gesso.ui.Ui.state;
import static dev.gesso.ui.Ui.text;
import static dev.gesso.ui.Ui.textField;
import static dev.gesso.ui.Ui.toggleSwitch;
import static dev.gesso.ui.Ui.topAppBar;

import dev.gesso.Alignment;
import dev.gesso.Canvas;
import dev.gesso.ColorRole;
import dev.gesso.Gradient;
import dev.gesso.Icon;
import dev.gesso.LineJoin;
import dev.gesso.ShapeRole;
import dev.gesso.Stroke;
import dev.gesso.TypeRole;
import dev.gesso.ui.Content;
import dev.gesso.ui.Ref;
import dev.gesso.ui.State;
import dev.gesso.ui.Ui;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Made-up requests, as a worker thread counts them: a chart, a log, and a list of over a million. */
public final class Dashboard {
    private static final int HISTORY = 120;
    private static final List<String> ROUTES = List.of("/search", "/cart", "/checkout", "/account", "/images/logo.png");

    private final State<Integer> total = new State<>(1_000_000);
    private final State<List<Double>> rates =
            new State<>(IntStream.range(0, HISTORY).mapToObj(Dashboard::rateAt).toList());
    private final State<Boolean> isLive = new State<>(true);
    private final Ref log = new Ref();
    private int ticks = HISTORY;

    /** Opens its window. */
    public static void main(String[] arguments) {
        Dashboard dashboard = new Dashboard();
        try (ScheduledExecutorService worker = Executors.newSingleThreadScheduledExecutor()) {
            worker.scheduleAtFixedRate(dashboard::advance, 0, 100, TimeUnit.MILLISECONDS);
            Ui.run("Gesso dashboard", 1080, 700, dashboard::page);
        }
    }

    /** Runs on the worker thread. */
    void advance() {
        if (isLive.get()) {
            double rate = rateAt(ticks++);
            rates.update(
                    old -> Stream.concat(old.stream().skip(1), Stream.of(rate)).toList());
            total.update(count -> count + (int) (rate / 10));
            log.appendText(
                    String.format(Locale.ROOT, "%7.1f s  served %d requests%n", ticks / 10.0, (int) (rate / 10)));
        }
    }

    Content page() {
        Content figures = row(
                        figure("Requests", () -> String.format("%,d", total.get())),
                        figure(
                                "Each second",
                                () -> String.format("%.0f", rates.get().getLast())))
                .gap(16);
        Content left = column(
                        figures,
                        card(
                                        text("The last 12 seconds").type(TypeRole.TITLE),
                                        canvas(this::paintChart).label("Requests each second"))
                                .weight(3),
                        textField()
                                .ref(log)
                                .multiline()
                                .readOnly()
                                .type(TypeRole.CODE)
                                .label("Log")
                                .radius(ShapeRole.LARGE)
                                .border(ColorRole.BORDER)
                                .weight(2))
                .gap(16)
                .alignItems(Alignment.STRETCH)
                .weight(1);
        return column(
                topAppBar("Traffic", component(() -> toggleSwitch("Live", isLive)))
                        .icon(Icon.CHART),
                row(
                                left,
                                card(text("All requests").type(TypeRole.TITLE), component(this::requests))
                                        .weight(1))
                        .gap(16)
                        .padding(16)
                        .alignItems(Alignment.STRETCH)
                        .weight(1));
    }

    private static Content figure(String name, Supplier<String> value) {
        return card(
                        text(name).color(ColorRole.MUTED),
                        component(() -> text(value.get()).type(TypeRole.DISPLAY)))
                .gap(2)
                .weight(1);
    }

    private Content requests() {
        State<Integer> chosen = state(-1);
        return lazyList(total.get(), Dashboard::request)
                .selected(chosen.get())
                .onSelect(chosen::set)
                .label("Requests");
    }

    private static Content request(int index) {
        int hash = index * 0x9E3779B1 >>> 8;
        boolean failed = hash % 11 == 3;
        return row(
                        icon(failed ? Icon.WARNING : Icon.CHECK).color(failed ? ColorRole.DANGER : ColorRole.SUCCESS),
                        text(String.format("%,d", index + 1))
                                .color(ColorRole.MUTED)
                                .width(72),
                        column(
                                        text(ROUTES.get(hash % ROUTES.size())),
                                        failed
                                                ? text("The database did not answer in time")
                                                        .type(TypeRole.CAPTION)
                                                        .color(ColorRole.DANGER)
                                                : null)
                                .weight(1),
                        text((failed ? 3000 : 8 + hash % 90) + " ms").color(ColorRole.MUTED))
                .gap(10);
    }

    private void paintChart(Canvas canvas, double width, double height) {
        List<Double> all = rates.get();
        double[] area = new double[2 * HISTORY + 4];
        for (int i = 0; i < HISTORY; i++) {
            area[2 * i] = width * i / (HISTORY - 1);
            area[2 * i + 1] = height * (1 - all.get(i) / 1000);
        }
        System.arraycopy(new double[] {width, height, 0, height}, 0, area, 2 * HISTORY, 4);
        canvas.setPaint(Gradient.linear(0, 0, 0, height, 0x594F78F0, 0x004F78F0))
                .fillPolygon(area);
        canvas.setColor(0xFF4F78F0)
                .setStroke(Stroke.of(2).withJoin(LineJoin.ROUND))
                .strokePolyline(Arrays.copyOf(area, 2 * HISTORY));
    }

    private static double rateAt(int tick) {
        return 560 + 220 * Math.sin(tick / 17.0) + 90 * Math.sin(tick / 4.3) + 30 * Math.sin(tick / 1.3);
    }
}
