package dev.gesso.bench;

import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Starts one form in each toolkit, on a display whose pixels it can watch, and times it until it shows. */
final class StartTable {
    /** The color of a bar in each form. */
    static final int MARK = 0xFF12AB34;

    private record Toolkit(
            String name, String mainClass, String jars, List<Double> milliseconds, List<Double> megabytes) {
        Toolkit(String name, String mainClass, String jars) {
            this(name, "dev.gesso.bench." + mainClass, jars, new ArrayList<>(), new ArrayList<>());
        }
    }

    private static final Duration REST = Duration.ofSeconds(2);
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final String display;
    private final IntBuffer screen;

    private StartTable(String display, IntBuffer screen) {
        this.display = display;
        this.screen = screen;
    }

    static void print(Path folder, int rounds) throws IOException, InterruptedException {
        List<Toolkit> toolkits = List.of(
                new Toolkit("Gesso", "GessoForm", "gesso-"),
                new Toolkit("JavaFX", "FxForm", "javafx-"),
                new Toolkit("Swing", "SwingForm", "none"));
        Process server = new ProcessBuilder(
                        "Xvfb",
                        "-displayfd",
                        "1",
                        "-screen",
                        "0",
                        "800x600x24",
                        "-br",
                        "-noreset",
                        "-nolisten",
                        "tcp",
                        "-fbdir",
                        folder.toString())
                .start();
        try {
            String display = ":" + server.inputReader().readLine();
            try (FileChannel file = FileChannel.open(folder.resolve("Xvfb_screen0"))) {
                StartTable table = new StartTable(
                        display,
                        file.map(FileChannel.MapMode.READ_ONLY, 0, file.size())
                                .order(ByteOrder.LITTLE_ENDIAN)
                                .asIntBuffer());
                for (int round = 0; round <= rounds; round++) {
                    for (Toolkit toolkit : toolkits) {
                        table.start(toolkit);
                    }
                }
            }
        } finally {
            server.destroy();
        }
        Toolkit own = toolkits.getFirst();
        System.out.printf("%n| toolkit | first frame, ms | resident MB | Gesso's share of each |%n|---|---|---|---|%n");
        for (Toolkit each : toolkits) {
            System.out.printf(
                    "| %s | %.0f | %.0f | %.2f, %.2f |%n",
                    each.name,
                    median(each.milliseconds),
                    median(each.megabytes),
                    median(own.milliseconds) / median(each.milliseconds),
                    median(own.megabytes) / median(each.megabytes));
        }
    }

    /** The first start fills the caches of the system and the toolkit, and is left out. */
    private static double median(List<Double> values) {
        return values.stream().skip(1).sorted().toList().get((values.size() - 1) / 2);
    }

    private void start(Toolkit toolkit) throws IOException, InterruptedException {
        List<String> path = Stream.of(System.getProperty("java.class.path").split(":"))
                .filter(entry -> entry.endsWith("bench/java/target/classes")
                        || Path.of(entry).getFileName().toString().startsWith(toolkit.jars))
                .toList();
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                String.join(":", path),
                toolkit.mainClass);
        builder.environment().put("DISPLAY", display);
        builder.environment().remove("WAYLAND_DISPLAY");
        await(false, toolkit);
        long began = System.nanoTime();
        Process process = builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
        try {
            await(true, toolkit);
            toolkit.milliseconds.add((System.nanoTime() - began) / 1e6);
            Thread.sleep(REST);
            String status = Files.readString(Path.of("/proc/" + process.pid() + "/status"));
            toolkit.megabytes.add(Double.parseDouble(status.replaceFirst("(?s).*VmRSS:\\s*(\\d+).*", "$1")) / 1024);
        } finally {
            process.destroyForcibly().waitFor();
        }
    }

    private void await(boolean isShown, Toolkit toolkit) throws InterruptedException {
        for (long end = System.nanoTime() + PATIENCE.toNanos(); showsMark() != isShown; Thread.sleep(2)) {
            if (System.nanoTime() > end) {
                throw new IllegalStateException("the form of " + toolkit.name + " did not show");
            }
        }
    }

    /** The bar is wider than the step. */
    private boolean showsMark() {
        for (int at = 0; at < screen.limit(); at += 301) {
            if ((screen.get(at) | 0xFF000000) == MARK) {
                return true;
            }
        }
        return false;
    }
}
