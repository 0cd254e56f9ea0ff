package dev.gesso.bench;

import dev.gesso.Gesso;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times Gesso and its peers on the same scenes, in turns, so that a noisy machine slows them all alike. */
@Command(name = "./dev bench", description = "Times Gesso beside its peers, and checks that their pictures agree.")
public final class Benchmark implements Callable<Integer> {
    private enum ImageType {
        INT_ARGB_PRE(BufferedImage.TYPE_INT_ARGB_PRE),
        INT_ARGB(BufferedImage.TYPE_INT_ARGB),
        INT_RGB(BufferedImage.TYPE_INT_RGB);

        final int type;

        ImageType(int type) {
            this.type = type;
        }
    }

    private final Path build = Path.of(System.getProperty("gesso.build"));

    @Parameters(paramLabel = "SCENE", description = "The scenes to draw (default: all).")
    private List<String> names = List.of();

    @Option(names = "--scenes", paramLabel = "FOLDER", description = "Draw the NAME.txt.gz files here instead.")
    private Path folder;

    @Option(names = "--views", split = ",", description = "Look at each scene so: ${COMPLETION-CANDIDATES}.")
    private List<View> views = List.of(View.PLAIN);

    @Option(names = "--peers", paramLabel = "NAME", split = ",", description = "Only these peers, such as Blend2D.")
    private List<String> peers;

    @Option(names = "--rounds", description = "Turns for each engine (default: ${DEFAULT-VALUE}).")
    private int rounds = 9;

    @Option(names = "--pictures", description = "Save each engine's picture in build/bench.")
    private boolean savesPictures;

    @Option(names = "--chart", paramLabel = "FILE", description = "Also draw the leads on one thread, as a PNG.")
    private Path chart;

    @Option(names = "--png", description = "Also time encoding each picture as PNG, beside ImageIO.")
    private boolean timesPng;

    @Option(names = "--layout", description = "Time laying out new paragraphs instead, beside Skia.")
    private boolean timesLayout;

    @Option(
            names = "--clients",
            arity = "0..*",
            paramLabel = "FILE",
            description = "Time programs written for Java2D instead, and these SVG and PDF files.")
    private List<Path> documents;

    @Option(names = "--renderers", description = "Time damage tracking and the GPU renderer instead.")
    private boolean timesRenderers;

    @Option(names = "--hosts", description = "Time the same frames from each language instead.")
    private boolean timesHosts;

    @Option(names = "--messages", description = "Time users' messages instead, beside FlatBuffers, JSON and JNI.")
    private boolean timesMessages;

    @Option(names = "--widgets", description = "Time frames of widgets instead.")
    private boolean timesWidgets;

    @Option(
            names = "--start",
            description = "Time the start of a form instead, beside JavaFX and Swing. It needs Xvfb.")
    private boolean timesStart;

    @Option(names = "--image", description = "For Graphics2D: ${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
    private ImageType imageType = ImageType.INT_ARGB_PRE;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    private boolean showsHelp;

    private List<Contender> contenders;
    private boolean picturesAgree = true;

    /** Ends with status 1 if a picture differs from Gesso's. */
    public static void main(String[] args) {
        System.exit(new CommandLine(new Benchmark())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    System.err.println(failure);
                    return 2;
                })
                .execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Map<String, Scenes.Source> sources = folder == null ? Scenes.own() : Scenes.in(folder);
        if (!sources.keySet().containsAll(names) || rounds < 1) {
            throw new IllegalArgumentException("it takes at least one round, and the scenes are " + sources.keySet());
        }
        contenders = new ArrayList<>(Contender.all(build, imageType.type));
        contenders.removeIf(
                each -> peers != null && !each.isGesso() && peers.stream().noneMatch(each.name()::equalsIgnoreCase));
        int[] threadCounts = IntStream.of(1, Gesso.threadCount()).distinct().toArray();
        List<Table> tables = Arrays.stream(threadCounts)
                .mapToObj(threads -> new Table(List.copyOf(contenders), threads))
                .toList();
        System.out.printf(
                "Gesso %s with %s, on Java %s%n",
                Gesso.version(), Gesso.simdName(), Runtime.version().feature());

        if (documents != null) {
            new ClientTable(imageType.type, rounds).print(documents);
            return 0;
        }
        PngTable pngTable = new PngTable();
        Path output = Files.createDirectories(build.resolve("bench"));
        if (timesWidgets) {
            WidgetTable.print(rounds);
        }
        if (timesStart) {
            StartTable.print(output, rounds);
        }
        if (timesHosts) {
            HostTable.print(build, rounds);
        }
        if (timesMessages) {
            new MessageTable(build.resolve("release/lib/libsurvey.so")).print(rounds);
        }
        if (timesWidgets || timesStart || timesHosts || timesMessages) {
            return 0;
        }
        Images.write(output, folder);
        TextScenes.copyFont(output);
        if (timesLayout) {
            new LayoutTable(output.resolve(TextScenes.FONT)).print(rounds);
            return 0;
        }
        Map<String, Path> files = new LinkedHashMap<>();
        for (View view : views) {
            for (String scene : names.isEmpty() ? sources.keySet() : names) {
                String name = view.nameOf(scene);
                String text = view.applyTo(sources.get(scene).text());
                files.put(name, Files.writeString(output.resolve(name + ".txt"), text));
            }
        }
        if (timesRenderers) {
            ProcessBuilder program = new ProcessBuilder(
                    build.resolve("release/bin/gesso-bench-renderers").toString());
            files.values().forEach(file -> program.command().add(file.toString()));
            return program.inheritIO().start().waitFor();
        }
        for (String name : files.keySet()) {
            Scene scene = Scene.read(name, files.get(name));
            if (!scene.usesOnly(contenders.getFirst().letters())) {
                System.out.println(name + ": left out, as it has commands that Gesso does not draw");
                continue;
            }
            System.gc(); // Packs the commands together, as they are for the engines outside Java.
            List<Trial> trials = start(scene, threadCounts);
            comparePictures(scene, trials);
            for (int round = 0; round < rounds; round++) {
                for (Trial trial : trials) {
                    trial.takeTurn();
                }
            }
            tables.forEach(table -> table.addRow(name, trials));
            if (timesPng) {
                pngTable.addRow(scene, trials.getFirst().picture(), rounds);
            }
            trials.forEach(Trial::close);
        }
        tables.forEach(System.out::print);
        if (chart != null && !tables.getFirst().leads().isEmpty()) {
            Chart.write(tables.getFirst().leads(), chart);
        }
        System.out.print(timesPng ? pngTable : "");
        return picturesAgree ? 0 : 1;
    }

    private List<Trial> start(Scene scene, int[] threadCounts) throws IOException {
        List<Trial> trials = new ArrayList<>();
        for (Contender contender : List.copyOf(contenders)) {
            try {
                for (int threads : threadCounts) {
                    if (scene.usesOnly(contender.letters()) && (threads == 1 || contender.hasThreads())) {
                        Trial trial = new Trial(contender, scene, threads);
                        trial.warmUp();
                        trials.add(trial);
                    }
                }
            } catch (IOException | LinkageError failure) {
                if (contender.isGesso()) {
                    throw failure;
                }
                System.out.println(contender.name() + " is left out: " + failure.getMessage());
                contenders.remove(contender);
            }
        }
        return trials;
    }

    private void comparePictures(Scene scene, List<Trial> trials) throws IOException {
        int[] expected = trials.getFirst().picture();
        StringBuilder line = new StringBuilder(scene.name() + ": pictures differ from Gesso's by");
        for (Trial trial : trials) {
            int[] picture = trial.picture();
            double difference = Pictures.difference(scene, expected, picture);
            boolean agrees = trial.contender.drawsAsGessoDoes()
                    ? Arrays.equals(expected, picture)
                    : difference <= Pictures.mostDifference(scene);
            picturesAgree &= agrees;
            if (!agrees || (trial.threads == 1 && !trial.contender.drawsAsGessoDoes())) {
                line.append(String.format(
                        " %.1f%% (%s%s)", 100 * difference, trial.contender.name(), agrees ? "" : ", TOO MUCH"));
            }
            if (savesPictures) {
                String engine = trial.contender.name().replace('/', '-');
                Pictures.write(scene, picture, scene.file().resolveSibling(scene.name() + "-" + engine + ".png"));
            }
        }
        System.out.println(line);
        StringBuilder first = new StringBuilder("  first frame in a new process, in milliseconds:");
        for (Trial trial : trials) {
            if (trial.threads == 1 && trial.isInOwnProcess()) {
                first.append(String.format(" %.3g (%s)", trial.firstMillis(), trial.contender.name()));
            }
        }
        System.out.println(first);
    }
}
