package dev.gesso.bench;

import dev.gesso.Colors;
import dev.gesso.Gradient;
import dev.gesso.Layer;
import dev.gesso.Surface;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;

/** The square images that scenes draw. Each is a file of premultiplied BGRA beside the scene. */
final class Images {
    static final String SPRITE = "sprite.bgra";
    static final String PHOTO = "photo.bgra";
    static final int SPRITE_SIDE = 64;
    static final int PHOTO_SIDE = 800;

    private Images() {}

    /** Writes both to {@code folder}. Those that {@code source} has, if it is not null, are copied instead. */
    static void write(Path folder, Path source) throws IOException {
        for (String name : new String[] {SPRITE, PHOTO}) {
            boolean isGiven = source != null && Files.exists(source.resolve(name));
            Files.write(
                    folder.resolve(name),
                    isGiven ? Files.readAllBytes(source.resolve(name)) : name.equals(SPRITE) ? sprite() : photo());
        }
    }

    static byte[] read(Scene scene, String name) {
        try {
            return Files.readAllBytes(scene.file().resolveSibling(name));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static int side(byte[] image) {
        return (int) Math.sqrt(image.length / 4.0);
    }

    private static byte[] sprite() {
        try (Surface surface = Surface.create(SPRITE_SIDE, SPRITE_SIDE)) {
            surface.draw(canvas -> canvas.setPaint(Gradient.radial(26, 24, 40, 0xFFFFD43B, 0xE0E8590C, 0x40862E9C))
                    .fillCircle(32, 32, 31));
            return bytes(surface);
        }
    }

    /** Soft shapes with a little grain. */
    private static byte[] photo() {
        Random random = new Random(1);
        try (Surface surface = Surface.create(PHOTO_SIDE, PHOTO_SIDE)) {
            surface.draw(canvas -> {
                canvas.clear(0xFF5C7C9A).saveLayer(Layer.PLAIN.withBlur(3));
                for (int i = 0; i < 300; i++) {
                    canvas.setColor(Colors.withAlpha(random.nextInt(), 0.5))
                            .fillCircle(random.nextInt(PHOTO_SIDE), random.nextInt(PHOTO_SIDE), random.nextInt(90));
                }
            });
            byte[] bytes = bytes(surface);
            for (int i = 0; i < bytes.length; i++) {
                bytes[i] ^= (byte) (i % 4 == 3 ? 0 : random.nextInt(4));
            }
            return bytes;
        }
    }

    private static byte[] bytes(Surface surface) {
        ByteBuffer pixels = surface.pixels();
        return ByteBuffer.allocate(pixels.remaining()).put(pixels).array();
    }
}
