package dev.gesso.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** An engine that takes part, with the letters of the commands that it can draw. */
record Contender(String name, String letters, boolean hasThreads, Starter starter) {
    /** Readies an engine for a scene. */
    interface Starter {
        Engine start(Scene scene, int threads) throws IOException;
    }

    private static final String COMMON = "RQBCLFSGIJT";
    private static final String ALL = COMMON + "DKYEHU";

    /** Gesso comes first, through C and then through Java. */
    static List<Contender> all(Path build) {
        Path worker = build.resolve("release/bin/gesso-bench-worker");
        Path vello = build.resolve("cargo/release/vello-bench-worker");
        return List.of(
                new Contender("Gesso", ALL, true, WorkerEngine.starter(worker, "gesso")),
                new Contender("Gesso/Java", ALL, true, GessoEngine::new),
                new Contender("Blend2D", COMMON, true, WorkerEngine.starter(worker, "blend2d")),
                new Contender("vello_cpu", ALL, true, WorkerEngine.starter(vello, "vello")),
                new Contender("Skia", ALL, false, (scene, threads) -> new SkiaEngine(scene)),
                new Contender("Cairo", COMMON + "DKYE", false, WorkerEngine.starter(worker, "cairo")),
                new Contender("Java2D", COMMON + "D", false, (scene, threads) -> new Java2dEngine(scene)));
    }

    boolean isGesso() {
        return name.startsWith("Gesso");
    }
}
