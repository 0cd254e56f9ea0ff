package dev.gesso;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Loads the native library. Each process unpacks a copy of its own and deletes it once it is mapped, so there is no
 * cache to go stale, to be cut short or to be raced for.
 */
@SuppressWarnings("restricted") // Loading native code is its job.
final class LibraryLoader {
    private LibraryLoader() {}

    static void load() {
        String chosen = System.getProperty("gesso.library", "");
        if (chosen.isEmpty()) {
            loadPacked("index.txt");
            return;
        }
        Path file = Path.of(chosen).toAbsolutePath();
        try {
            LibraryFiles.checkWhole(file);
        } catch (IOException failure) {
            throw new UnsatisfiedLinkError("cannot load -Dgesso.library=" + chosen + ": " + failure);
        }
        System.load(file.toString());
    }

    /** As CMake names it, such as linux-x86_64. */
    static String platform() {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT).split(" ")[0];
        return system + "-" + System.getProperty("os.arch").replace("amd64", "x86_64");
    }

    /** A library that the user names has these files beside it, and finds them itself. */
    static void loadDesktop() {
        if (!System.getProperty("gesso.library", "").isEmpty()) {
            return;
        }
        if (LibraryLoader.class.getClassLoader().getResource(resource("desktop.txt")) == null) {
            throw new UnsatisfiedLinkError(
                    "windows and the GPU need dev.gesso:gesso-desktop:" + Gesso.version() + " as well");
        }
        loadPacked("desktop.txt");
    }

    private static void loadPacked(String list) {
        List<String> names = packedNames(list);
        StringBuilder tried = new StringBuilder();
        for (String place : places()) {
            try {
                unpackAndLoad(names, Path.of(place).toRealPath());
                return;
            } catch (IOException | InvalidPathException | UnsatisfiedLinkError failure) {
                tried.append("\n  ").append(place).append(": ").append(failure);
            }
        }
        throw new UnsatisfiedLinkError("cannot load Gesso's native library. Name a private folder that allows execution"
                + " with -Dgesso.tmpdir=PATH, or a library with -Dgesso.library=PATH. These were tried:" + tried);
    }

    private static List<String> places() {
        return Stream.of(
                        System.getProperty("gesso.tmpdir"),
                        System.getProperty("java.io.tmpdir"),
                        System.getenv("XDG_RUNTIME_DIR"),
                        System.getProperty("user.home"),
                        "/var/tmp",
                        "/dev/shm",
                        System.getProperty("user.dir"))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    /** The files for this platform. The first finds the others beside it. */
    private static List<String> packedNames(String list) {
        try (InputStream index = open(list)) {
            return Results.text(index.readAllBytes()).lines().toList();
        } catch (IOException failure) {
            throw new UnsatisfiedLinkError("this Gesso JAR has no native library for " + platform()
                    + "; name one with -Dgesso.library=PATH (" + failure.getMessage() + ")");
        }
    }

    private static String resource(String name) {
        return "dev/gesso/native/" + platform() + "/" + name;
    }

    private static InputStream open(String name) throws IOException {
        InputStream stream = LibraryLoader.class.getClassLoader().getResourceAsStream(resource(name));
        if (stream == null) {
            throw new IOException(resource(name) + " is missing");
        }
        return stream;
    }

    private static void unpackAndLoad(List<String> names, Path place) throws IOException {
        Path folder = Files.createTempDirectory(place, "gesso-");
        try {
            LibraryFiles.checkPrivate(folder);
            for (String name : names) {
                try (InputStream packed = open(name)) {
                    Files.copy(packed, folder.resolve(name));
                }
                LibraryFiles.checkWhole(folder.resolve(name));
            }
            System.load(folder.resolve(names.getFirst()).toString());
        } finally {
            // Some file systems keep a file that is in use, which is no reason to fail.
            names.forEach(name -> folder.resolve(name).toFile().delete());
            folder.toFile().delete();
        }
    }
}
