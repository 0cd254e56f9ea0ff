import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Runs Hello by turns in two class loaders, each of which has Gesso only as a JAR inside the JAR that is named. */
final class Loaders extends ClassLoader {
    private final Map<String, byte[]> files = new HashMap<>();

    private Loaders(Path outer) throws IOException {
        super(getPlatformClassLoader());
        add(Files.readAllBytes(outer));
        add(files.get("inner.jar"));
    }

    static void main(String[] args) throws Exception {
        Loaders first = new Loaders(Path.of(args[0]));
        for (Loaders each : List.of(first, new Loaders(Path.of(args[0])), first)) {
            var constructor = each.loadClass("Hello").getDeclaredConstructor();
            var main = constructor.getDeclaringClass().getDeclaredMethod("main");
            constructor.setAccessible(true);
            main.setAccessible(true);
            main.invoke(constructor.newInstance());
        }
    }

    private void add(byte[] jar) throws IOException {
        ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(jar));
        for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
            files.put(entry.getName(), zip.readAllBytes());
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = files.get(name.replace('.', '/') + ".class");
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }

    @Override
    public InputStream getResourceAsStream(String name) {
        return files.containsKey(name) ? new ByteArrayInputStream(files.get(name)) : null;
    }
}
