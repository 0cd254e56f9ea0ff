package dev.gesso.examples;

import static dev.gesso.ui.Ui.box;
import static dev.gesso.ui.Ui.button;
import static dev.gesso.ui.Ui.canvas;
import static dev.gesso.ui.Ui.card;
import static dev.gesso.ui.Ui.checkbox;
import static dev.gesso.ui.Ui.column;
import static dev.gesso.ui.Ui.component;
import static dev.gesso.ui.Ui.dialog;
import static dev.gesso.ui.Ui.divider;
import static dev.gesso.ui.Ui.dropdown;
import static dev.gesso.ui.Ui.flowRow;
import static dev.gesso.ui.Ui.icon;
import static dev.gesso.ui.Ui.iconButton;
import static dev.gesso.ui.Ui.image;
import static dev.gesso.ui.Ui.item;
import static dev.gesso.ui.Ui.lazyGrid;
import static dev.gesso.ui.Ui.lazyList;
import static dev.gesso.ui.Ui.menu;
import static dev.gesso.ui.Ui.menuBar;
import static dev.gesso.ui.Ui.menuItem;
import static dev.gesso.ui.Ui.popup;
import static dev.gesso.ui.Ui.progress;
import static dev.gesso.ui.Ui.radioButton;
import static dev.gesso.ui.Ui.remember;
import static dev.gesso.ui.Ui.row;
import static dev.gesso.ui.Ui.scrollArea;
import static dev.gesso.ui.Ui.slider;
import static dev.gesso.ui.Ui.span;
import static dev.gesso.ui.Ui.splitPane;
import static dev.gesso.ui.Ui.state;
import static dev.gesso.ui.Ui.tab;
import static dev.gesso.ui.Ui.table;
import static dev.gesso.ui.Ui.tableColumn;
import static dev.gesso.ui.Ui.tabs;
import static dev.gesso.ui.Ui.text;
import static dev.gesso.ui.Ui.textField;
import static dev.gesso.ui.Ui.toggleSwitch;
import static dev.gesso.ui.Ui.topAppBar;
import static dev.gesso.ui.Ui.tree;
import static dev.gesso.ui.Ui.uiWindow;

import dev.gesso.Alignment;
import dev.gesso.Appearance;
import dev.gesso.Arrangement;
import dev.gesso.ColorRole;
import dev.gesso.Emphasis;
import dev.gesso.FileMode;
import dev.gesso.Gradient;
import dev.gesso.Icon;
import dev.gesso.ImageFit;
import dev.gesso.Role;
import dev.gesso.SizeClass;
import dev.gesso.Surface;
import dev.gesso.TextAlign;
import dev.gesso.TextDirection;
import dev.gesso.Texture;
import dev.gesso.TypeRole;
import dev.gesso.ui.CanvasView;
import dev.gesso.ui.Content;
import dev.gesso.ui.State;
import dev.gesso.ui.TableColumnView;
import dev.gesso.ui.Ui;
import dev.gesso.ui.View;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Every widget, on a page where nothing moves by itself. */
public final class Gallery {
    private record Planet(String name, String kind, int days) {}

    private static final List<Planet> PLANETS = List.of(
            new Planet("Mercury", "Rocky", 88),
            new Planet("Venus", "Rocky", 225),
            new Planet("Earth", "Rocky", 365),
            new Planet("Mars", "Rocky", 687),
            new Planet("Jupiter", "Gas giant", 4333),
            new Planet("Saturn", "Gas giant", 10759),
            new Planet("Uranus", "Ice giant", 30687),
            new Planet("Neptune", "Ice giant", 60190));

    private static final List<Comparator<Planet>> ORDERS = List.of(
            Comparator.comparing(Planet::name), Comparator.comparing(Planet::kind), Comparator.comparing(Planet::days));

    private static final Map<String, List<String>> FOLDERS = Map.of(
            "Documents",
            List.of("Letters", "Budget.csv"),
            "Letters",
            List.of("Offer.txt", "Reply.txt"),
            "Pictures",
            List.of("Coast.png", "Hills.png"));

    private final State<String> status = new State<>("Ready");
    private final State<Boolean> isAsking = new State<>(false);
    private final State<Boolean> isMirrored = new State<>(false);

    /** Opens its window. */
    public static void main(String[] arguments) {
        Ui.run("Gesso gallery", 1180, 800, new Gallery()::page);
    }

    Content page() {
        return column(
                        component(this::menus),
                        topAppBar(
                                        "Gallery",
                                        iconButton(
                                                Icon.SUN,
                                                "Light theme",
                                                () -> uiWindow().setAppearance(Appearance.LIGHT)),
                                        iconButton(
                                                Icon.MOON,
                                                "Dark theme",
                                                () -> uiWindow().setAppearance(Appearance.DARK)))
                                .icon(Icon.STAR),
                        scrollArea(component(this::cards)).padding(16).weight(1),
                        divider(),
                        component(() -> text(status.get())
                                .type(TypeRole.CAPTION)
                                .color(ColorRole.MUTED)
                                .role(Role.STATUS)
                                .paddingX(20)
                                .paddingY(6)),
                        component(this::question))
                .direction(isMirrored.get() ? TextDirection.RIGHT_TO_LEFT : TextDirection.LEFT_TO_RIGHT);
    }

    private Content cards() {
        List<Content> stacks = List.of(
                stack(component(this::buttons), component(this::choices), component(this::lettering)),
                stack(component(this::fields), component(this::pictures)),
                stack(component(this::planets), component(this::collections)));
        return uiWindow().sizeClass() == SizeClass.EXPANDED
                ? row().add(stacks).gap(16).alignItems(Alignment.START)
                : column().add(stacks).gap(16);
    }

    private static Content stack(Content... cards) {
        return column(cards).gap(16).alignItems(Alignment.STRETCH).weight(1);
    }

    private static Content section(String title, Content... content) {
        return card(text(title).type(TypeRole.TITLE)).add(content).label(title);
    }

    private Runnable says(String message) {
        return () -> status.set(message);
    }

    private Content menus() {
        Runnable open = () ->
                uiWindow().window().chooseFile(FileMode.OPEN, "", "", file -> status.set(file.path() + file.problem()));
        return menuBar(
                menu(
                        "File",
                        menuItem("New", says("Chose New")).shortcut("Ctrl+N").icon(Icon.FILE),
                        menuItem("Open…", open).shortcut("Ctrl+O").icon(Icon.FOLDER),
                        menu(
                                "Export",
                                menuItem("As PNG", says("Chose PNG")),
                                menuItem("As PDF").disabled()),
                        divider(),
                        menuItem("Quit", () -> uiWindow().window().close()).shortcut("Ctrl+Q")),
                Notepad.editMenu(),
                menu(
                        "View",
                        menuItem("Right to left", () -> isMirrored.update(on -> !on))
                                .checked(isMirrored.get())));
    }

    private Content question() {
        Runnable close = () -> isAsking.set(false);
        Runnable delete = () -> {
            status.set("Deleted");
            close.run();
        };
        return !isAsking.get()
                ? null
                : dialog(
                        "Delete this draft?",
                        close,
                        text("It will be gone from all your devices. This cannot be undone.")
                                .color(ColorRole.MUTED),
                        row(
                                        button("Cancel", close),
                                        button("Delete draft", delete).emphasis(Emphasis.DANGER))
                                .gap(8)
                                .arrange(Arrangement.END));
    }

    private Content buttons() {
        return section(
                "Buttons",
                flowRow(
                                button("Save", says("Saved"))
                                        .emphasis(Emphasis.PRIMARY)
                                        .icon(Icon.CHECK)
                                        .tooltip("Keeps your changes"),
                                button(
                                        "Share",
                                        popup(
                                                menuItem("By mail", says("Shared"))
                                                        .icon(Icon.MAIL),
                                                menuItem("Copy link", says("Copied")))),
                                button("Delete…", () -> isAsking.set(true)).emphasis(Emphasis.DANGER),
                                button("Later", says("Put off")).emphasis(Emphasis.QUIET),
                                button("Publish").disabled(),
                                iconButton(Icon.SETTINGS, "Settings", says("Chose Settings")))
                        .gap(8));
    }

    private Content choices() {
        State<String> size = state("Medium");
        State<Double> volume = state(60.0);
        return section(
                "Choices",
                row(checkbox("Remember me", state(true)), checkbox("Newsletter", state(false)))
                        .gap(20),
                row().add(Stream.of("Small", "Medium", "Large")
                                .map(name -> radioButton(name, size, name))
                                .toList())
                        .gap(20),
                row(toggleSwitch("Wi-Fi", state(true)), toggleSwitch("Bluetooth", state(false)))
                        .gap(20),
                row(
                        slider(volume).most(100).step(1).label("Volume").weight(1),
                        text(Math.round(volume.get()) + "%").width(38).textAlign(TextAlign.END)),
                progress().value(volume.get()).most(100).label("Level").fillWidth());
    }

    private Content lettering() {
        return section(
                "Text",
                text("Set in Inter").type(TypeRole.HEADING),
                text(
                                "Select any of this: ",
                                span("bold").fontWeight(700),
                                span(", "),
                                span("italic").italic(),
                                span(", "),
                                span("colored").color(ColorRole.ACCENT).underline(),
                                span(" and "),
                                span("struck").strikeThrough(),
                                span(" spans wrap as one."))
                        .selectable(),
                flowRow()
                        .add(Stream.of(Icon.values()).map(Ui::icon).toList())
                        .gap(16)
                        .color(ColorRole.MUTED));
    }

    private Content fields() {
        State<String> name = state("");
        State<String> mail = state("hello@example");
        boolean isWrong = !mail.get().matches(".+@.+\\..+");
        return section(
                "Fields",
                column(
                                textField(name)
                                        .placeholder("Name")
                                        .icon(Icon.USER)
                                        .onSubmit(text -> status.set("Hello, " + text)),
                                textField(state("correct horse"))
                                        .password()
                                        .placeholder("Password")
                                        .icon(Icon.LOCK),
                                column(
                                                textField(mail)
                                                        .placeholder("Mail")
                                                        .icon(Icon.MAIL)
                                                        .invalid(isWrong)
                                                        .fillWidth(),
                                                isWrong
                                                        ? text("The address needs a dot after the @")
                                                                .type(TypeRole.CAPTION)
                                                                .color(ColorRole.DANGER)
                                                        : null)
                                        .gap(4),
                                dropdown(List.of("Daily", "Weekly", "Monthly", "Never"), state("Weekly"))
                                        .label("Digest"),
                                textField(state("Notes can run to many lines, and wrap at the edge of the field."))
                                        .multiline()
                                        .placeholder("Notes")
                                        .height(74))
                        .gap(10)
                        .alignItems(Alignment.STRETCH));
    }

    private Content pictures() {
        Texture hills = remember(Gallery::hills);
        double[] shares = {0.45, 0.7, 0.55, 0.95, 0.8};
        CanvasView bars = canvas((canvas, _, height) -> {
            for (int i = 0; i < shares.length; i++) {
                canvas.setColor(i == 3 ? 0xFF4F78F0 : 0x664F78F0)
                        .fillRoundRect(4 + i * 28, height * (1 - shares[i]), 22, height * shares[i], 5);
            }
        });
        for (int i = 0; i < shares.length; i++) {
            String name = "Week " + (i + 1);
            bars.add(box().offsetX(4 + i * 28)
                    .width(22)
                    .fillHeight()
                    .radius(5)
                    .label(name)
                    .tooltip(name)
                    .onClick(says("Chose " + name)));
        }
        return section(
                "Image, canvas and panes",
                splitPane(
                                image(hills).fit(ImageFit.COVER).radius(8).label("Hills at dusk"),
                                bars.label("Visits").paddingStart(8))
                        .height(188)
                        .label("Panes"),
                text("Drag the line between them. Right-click here for a menu.")
                        .type(TypeRole.CAPTION)
                        .color(ColorRole.MUTED)
                        .add(popup(
                                menuItem("Refresh", says("Refreshed")), menuItem("Details", says("Chose Details")))));
    }

    private static Texture hills() {
        try (Surface surface = Surface.create(480, 400)) {
            surface.draw(canvas -> canvas.setPaint(Gradient.linear(0, 0, 0, 300, 0xFF5B6CE8, 0xFFF9A885))
                    .fillRect(0, 0, 480, 400)
                    .setColor(0xFFFFF1D6)
                    .fillCircle(300, 220, 52)
                    .setColor(0xFF5A4F9E)
                    .fillCircle(70, 560, 330)
                    .setColor(0xFF332F6B)
                    .fillCircle(430, 680, 400));
            return surface.snapshot();
        }
    }

    private Content planets() {
        State<Integer> column = state(2);
        State<Boolean> descends = state(false);
        State<Planet> chosen = state(PLANETS.get(2));
        Comparator<Planet> order = ORDERS.get(column.get());
        List<Planet> rows = PLANETS.stream()
                .sorted(descends.get() ? order.reversed() : order)
                .toList();
        List<TableColumnView> columns = List.of(
                tableColumn("Planet").cellWidth(105),
                tableColumn("Kind").cellWidth(105),
                tableColumn("Year").cellWidth(90).textAlign(TextAlign.END));
        return section(
                "Table",
                table(
                                columns,
                                rows.size(),
                                i -> item(
                                        text(rows.get(i).name),
                                        text(rows.get(i).kind).color(ColorRole.MUTED),
                                        text(rows.get(i).days + " days")))
                        .selected(rows.indexOf(chosen.get()))
                        .onSelect(i -> chosen.set(rows.get(i)))
                        .sortColumn(column.get())
                        .sortDescending(descends.get())
                        .onSort(i -> {
                            descends.set(i == column.get() && !descends.get());
                            column.set(i);
                        })
                        .height(240)
                        .label("Planets"));
    }

    private Content collections() {
        State<Integer> page = state(0);
        State<Integer> chosen = state(1);
        State<String> file = state("Documents");
        View<?> shown = switch (page.get()) {
            case 0 ->
                lazyList(
                                100_000,
                                i -> row(icon(Icon.MAIL).color(ColorRole.MUTED), text("Message " + (i + 1)))
                                        .gap(10))
                        .selected(chosen.get())
                        .onSelect(chosen::set);
            case 1 ->
                lazyGrid(
                                1000,
                                i -> box(text("" + (i + 1)))
                                        .alignItems(Alignment.CENTER)
                                        .aspectRatio(1)
                                        .background(ColorRole.SUBTLE)
                                        .radius(6))
                        .cellWidth(64)
                        .selected(chosen.get())
                        .onSelect(chosen::set);
            default ->
                tree(
                        List.of("Documents", "Pictures", "Notes.md"),
                        name -> FOLDERS.getOrDefault(name, List.of()),
                        file,
                        name -> row(
                                        icon(FOLDERS.containsKey(name) ? Icon.FOLDER : Icon.FILE)
                                                .color(ColorRole.MUTED),
                                        text(name))
                                .gap(8));
        };
        return card(
                        tabs(page, tab("List"), tab("Grid"), tab("Tree")),
                        shown.key(page.get()).height(240).label("Items"))
                .paddingTop(6);
    }
}
