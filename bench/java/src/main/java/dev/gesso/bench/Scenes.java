package dev.gesso.bench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** Where scenes come from: the benchmark's own, or a folder of files. */
final class Scenes {
    /** Gives the text of a scene. */
    interface Source {
        String text() throws IOException;
    }

    private interface Recipe {
        void write(SceneWriter scene) throws IOException;
    }

    private Scenes() {}

    static Map<String, Source> own() {
        Map<String, Source> scenes = new LinkedHashMap<>();
        scenes.put("rects", from(ShapeScenes::rects));
        scenes.put("chart", from(ShapeScenes::chart));
        scenes.put("map", from(ShapeScenes::map));
        scenes.put("art", from(ShapeScenes::art));
        scenes.put("glyphs", from(ShapeScenes::glyphs));
        scenes.put("panels", from(ShapeScenes::panels));
        scenes.put("lines", from(ShapeScenes::lines));
        scenes.put("dashes", from(ShapeScenes::dashes));
        for (double width : new double[] {1, 1.01, 2}) {
            scenes.put("noise-" + width, from(scene -> ShapeScenes.noise(scene, width)));
        }
        scenes.put("sparkline", from(ShapeScenes::sparkline));
        scenes.put("few", from(ShapeScenes::few));
        scenes.put("text", from(TextScenes::page));
        scenes.put("ui", from(TextScenes::ui));
        scenes.put("gradients", from(ImagingScenes::gradients));
        scenes.put("clips", from(ImagingScenes::clips));
        scenes.put("layers", from(scene -> ImagingScenes.layers(scene, 300, 0)));
        scenes.put("blurs", from(scene -> ImagingScenes.layers(scene, 40, 6)));
        for (int sigma : new int[] {1, 2, 8, 64}) {
            scenes.put("shadows-" + sigma, from(scene -> ImagingScenes.shadows(scene, sigma)));
        }
        scenes.put("rotated", from(ImagingScenes::rotated));
        scenes.put("shrunk", from(ImagingScenes::shrunk));
        scenes.put("sprites", from(scene -> ImagingScenes.sprites(scene, false)));
        scenes.put("blits", from(scene -> ImagingScenes.sprites(scene, true)));
        return scenes;
    }

    /** The files named NAME.txt.gz. */
    static Map<String, Source> in(Path folder) throws IOException {
        Map<String, Source> scenes = new LinkedHashMap<>();
        try (Stream<Path> files = Files.list(folder)) {
            files.filter(file -> file.toString().endsWith(".txt.gz"))
                    .sorted()
                    .forEach(file ->
                            scenes.put(file.getFileName().toString().replace(".txt.gz", ""), () -> unzip(file)));
        }
        return scenes;
    }

    private static String unzip(Path file) throws IOException {
        try (InputStream text = new GZIPInputStream(Files.newInputStream(file))) {
            return new String(text.readAllBytes());
        }
    }

    private static Source from(Recipe recipe) {
        return () -> {
            SceneWriter scene = new SceneWriter();
            recipe.write(scene);
            return scene.toString();
        };
    }
}
