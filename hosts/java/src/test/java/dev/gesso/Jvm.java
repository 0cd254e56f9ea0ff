package dev.gesso;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;

/** Runs a class of the tests in a JVM of its own, with an empty environment. */
final class Jvm {
    static final String SAME_LIBRARY = "-Dgesso.library=" + System.getProperty("gesso.library", "");

    private Jvm() {}

    static Process start(Class<?> main, String... options) throws IOException {
        return builder(main, options).start();
    }

    static ProcessBuilder builder(Class<?> main, String... options) {
        List<String> command = new ArrayList<>();
        command.add(Paths.get(System.getProperty("java.home"), "bin", "java").toString());
        command.add("-Xcheck:jni");
        command.addAll(List.of("--enable-native-access=ALL-UNNAMED", "-cp", System.getProperty("java.class.path")));
        command.addAll(List.of(options));
        command.add(main.getName());
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().clear();
        return builder;
    }

    /** What it printed. It must have ended well. */
    static String output(Process process) throws IOException, InterruptedException {
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, process.waitFor(), output);
        return output.strip();
    }
}
