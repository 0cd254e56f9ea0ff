package dev.gesso.bench;

import dev.gesso.awt.GessoGraphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** An engine that takes part, with the letters of the commands that it can draw. */
record Contender(String name, String letters, boolean hasThreads, Starter starter) {
    /** Readies an engine for a scene. */
    interface Starter {
        Engine start(Scene scene, int threads) throws IOException;
    }

    private static final String GRAPHICS_2D = "Gesso/AWT";
    private static final String COMMON = "RQBCLFSGIJT";
    private static final String ALL = COMMON + "DKYEHU";

    /** Gesso comes first, through C, Java and Graphics2D. */
    static List<Contender> all(Path build, int imageType) {
        Path worker = build.resolve("release/bin/gesso-bench-worker");
        Path vello = build.resolve("cargo/release/vello-bench-worker");
        return List.of(
                new Contender("Gesso", ALL, true, WorkerEngine.starter(worker, "gesso")),
                new Contender("Gesso/Java", ALL, true, GessoEngine::new),
                new Contender(
                        GRAPHICS_2D,
                        COMMON + "D",
                        true,
                        (scene, threads) -> new Java2dEngine(scene, imageType, image -> {
                            GessoGraphics2D graphics = GessoGraphics2D.create(image);
                            graphics.setThreads(threads);
                            return graphics;
                        })),
                new Contender("Blend2D", COMMON, true, WorkerEngine.starter(worker, "blend2d")),
                new Contender("vello_cpu", ALL, true, WorkerEngine.starter(vello, "vello")),
                new Contender("Skia", ALL, false, (scene, threads) -> new SkiaEngine(scene)),
                new Contender("Cairo", COMMON + "DKYE", false, WorkerEngine.starter(worker, "cairo")),
                new Contender(
                        "Java2D",
                        COMMON + "D",
                        false,
                        (scene, threads) -> new Java2dEngine(scene, imageType, BufferedImage::createGraphics)));
    }

    /** Through Graphics2D, text and images follow Java2D's rules. */
    boolean drawsAsGessoDoes() {
        return isGesso() && !name.equals(GRAPHICS_2D);
    }

    boolean isGesso() {
        return name.startsWith("Gesso");
    }
}
