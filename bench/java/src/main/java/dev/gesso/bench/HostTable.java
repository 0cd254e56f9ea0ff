package dev.gesso.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Times the same frames, recording included, from each host. A worker reads lines of a kind of shape, the side of the surface as a power of 2, and
 * how many shapes and frames. It answers with the nanoseconds and the size of the frame as PNG.
 */
final class HostTable {
    private static final int WARM_UP_ROUNDS = 25;

    private record Job(String kind, int side, int shapes, int frames) {}

    private record Worker(Process process, PrintWriter requests, BufferedReader answers) {
        static Worker start(String... command) throws IOException {
            Process process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            return new Worker(process, new PrintWriter(process.outputWriter(), true), process.inputReader());
        }

        String[] run(Job job) {
            requests.printf("%s %d %d %d%n", job.kind, job.side, job.shapes, job.frames);
            return answers.lines().findFirst().orElseThrow().split(" ");
        }
    }

    private static final List<Job> JOBS = List.of(
            new Job("rects", 64, 10, 4000),
            new Job("rects", 1024, 50_000, 8),
            new Job("labels", 1024, 2000, 8),
            new Job("paths", 1024, 2000, 8),
            new Job("images", 1024, 10_000, 8));

    private HostTable() {}

    static void print(Path build, int rounds) throws IOException {
        String classPath = System.getProperty("java.class.path");
        List<Worker> workers = new ArrayList<>();
        workers.add(Worker.start(build + "/release/bin/gesso-bench-host"));
        for (String main : List.of("HostWorker", "KotlinWorkerKt")) {
            workers.add(Worker.start(
                    "java", "--enable-native-access=ALL-UNNAMED", "-cp", classPath, "dev.gesso.bench." + main));
        }
        workers.add(Worker.start("dotnet", build + "/dotnet/bin/HostWorker/release/HostWorker.dll"));
        workers.add(Worker.start(build + "/cargo/release/gesso-bench-host"));
        System.out.println("\nOne thread: microseconds a frame from C++, and each other host's time over that.\n");
        System.out.println("| frame | C++ | Java | Kotlin | C# | Rust |\n|---|---|---|---|---|---|");
        for (Job job : JOBS) {
            printRow(job, workers, rounds);
        }
        workers.forEach(worker -> worker.process.destroy());
    }

    private static void printRow(Job job, List<Worker> workers, int rounds) {
        Set<String> pictures = new HashSet<>();
        double[] latest = new double[workers.size()];
        double[] results = Turns.medians(workers.size(), WARM_UP_ROUNDS, rounds, host -> {
            String[] answer = workers.get(host).run(job);
            pictures.add(answer[1]);
            latest[host] = Long.parseLong(answer[0]) / 1e3 / job.frames;
            return host == 0 ? latest[0] : latest[host] / latest[0];
        });
        if (pictures.size() > 1) {
            throw new IllegalStateException("the hosts drew different pictures for " + job);
        }
        System.out.printf(Locale.ROOT, "| %,d %s on %dx%<d |", job.shapes, job.kind, job.side);
        for (int host = 0; host < results.length; host++) {
            System.out.printf(Locale.ROOT, host == 0 ? " %.1f |" : " %.2f |", results[host]);
        }
        System.out.println();
    }
}
