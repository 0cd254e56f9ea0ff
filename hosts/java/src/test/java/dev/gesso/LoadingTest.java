package dev.gesso;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoadingTest {
    private static final String NATIVES = "dev/gesso/native/" + LibraryLoader.platform();

    @TempDir
    Path folder;

    /** Prints where the library was loaded from, or why it was not. It tries twice, as both must give the cause. */
    static final class Probe {
        public static void main(String[] args) throws IOException {
            Set<String> outcomes = new HashSet<>();
            for (int attempt = 0; attempt < 2; attempt++) {
                try (Surface surface = Surface.create(1, 1)) {
                    surface.draw(canvas -> canvas.clear(Colors.WHITE));
                    outcomes.add("loaded "
                            + Files.readString(Paths.get("/proc/self/maps"))
                                    .replaceAll("(?s).* (/\\S*libgesso.so).*", "$1"));
                } catch (UnsatisfiedLinkError | GessoException failure) {
                    outcomes.add(failure.getMessage());
                }
            }
            System.out.println(outcomes.size() == 1 ? outcomes.iterator().next() : "the two attempts differ");
        }
    }

    private static String probe(String... options) throws Exception {
        return Jvm.output(Jvm.start(Probe.class, options));
    }

    private static void assertContains(String text, String... parts) {
        for (String part : parts) {
            assertTrue(text.contains(part), "no '" + part + "' in: " + text);
        }
    }

    /** Copies the packed files to where a class path of {@code folder} would find them, and returns the library. */
    private Path copyNatives() throws Exception {
        Path copy = Files.createDirectories(folder.resolve(NATIVES));
        try (Stream<Path> files =
                Files.list(Paths.get(ClassLoader.getSystemResource(NATIVES).toURI()))) {
            for (Path file : files.toList()) {
                Files.copy(file, copy.resolve(file.getFileName()));
            }
        }
        return copy.resolve("libgesso.so");
    }

    private static void cutShort(Path file) throws IOException {
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 100_000));
    }

    @Test
    void eightProcessesLoadAtOnceWithNoHomeAndLeaveNothing() throws Exception {
        List<Process> processes = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            processes.add(Jvm.start(Probe.class, "-Duser.home=?", "-Djava.io.tmpdir=" + folder));
        }
        for (Process process : processes) {
            assertContains(Jvm.output(process), "loaded " + folder.toRealPath());
        }
        assertEquals(0, folder.toFile().list().length);
    }

    @Test
    void anUnusableFolderIsPassedOver() throws Exception {
        assertContains(
                probe("-Dgesso.tmpdir=" + folder.resolve("missing"), "-Djava.io.tmpdir=" + folder),
                "loaded " + folder.toRealPath());
    }

    @Test
    void aFolderThatOthersCanWriteIsNeverUsed() throws Exception {
        Path open = Files.createDirectory(folder.resolve("open"));
        Path inside = Files.createDirectory(open.resolve("inside"));
        Files.setPosixFilePermissions(open, PosixFilePermissions.fromString("rwxrwxrwx"));
        String output = probe("-Dgesso.tmpdir=" + inside, "-Djava.io.tmpdir=" + open, "-Duser.home=" + folder);
        assertContains(output, "loaded " + folder.toRealPath());
        assertFalse(output.contains("/open/"), output);
    }

    @Test
    void aFailureListsEachPlaceTried() throws Exception {
        cutShort(copyNatives());
        String classPath = folder + File.pathSeparator + System.getProperty("java.class.path");
        assertContains(
                probe("-cp", classPath, "-Djava.io.tmpdir=" + folder, "-Duser.home=/no/home"),
                folder + ": java.io.IOException: the library is cut short",
                "/no/home: ",
                "/var/tmp: ",
                "-Dgesso.library");
    }

    @Test
    void anotherLibraryCanBeNamed() throws Exception {
        Path library = copyNatives();
        assertEquals("loaded " + library.toRealPath(), probe("-Dgesso.library=" + library));
        cutShort(library);
        assertContains(probe("-Dgesso.library=" + library), library.toString(), "cut short");
        assertContains(probe("-Dgesso.library=" + folder.resolve("none.so")), "No such file", "none.so");
    }

    @Test
    void anotherPlatformIsNamed() throws Exception {
        assertContains(probe("-Dos.arch=riscv64"), "no native library for linux-riscv64");
    }
}
