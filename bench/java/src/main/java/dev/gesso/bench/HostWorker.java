package dev.gesso.bench;

import dev.gesso.Canvas;
import dev.gesso.Colors;
import dev.gesso.ImageFormat;
import dev.gesso.PathBuilder;
import dev.gesso.PixelFormat;
import dev.gesso.Pixels;
import dev.gesso.Surface;
import dev.gesso.Texture;
import java.util.Scanner;
import java.util.stream.IntStream;

/** The frames of {@link HostTable}, from Java. */
final class HostWorker {
    private final String[] labels =
            IntStream.range(0, 100).mapToObj(i -> "Label " + i).toArray(String[]::new);
    private final Texture tile = Texture.of(Pixels.of(
            IntStream.generate(() -> 0x80808080).limit(256).toArray(), 0, 16, 16, 16, PixelFormat.BGRA_PREMULTIPLIED));
    private final PathBuilder steps = new PathBuilder();

    void main() {
        for (Scanner requests = new Scanner(System.in); requests.hasNext(); ) {
            char kind = requests.next().charAt(0);
            int side = requests.nextInt();
            int count = requests.nextInt();
            int frames = requests.nextInt();
            try (Surface surface = Surface.create(side, side)) {
                surface.setThreads(1);
                long start = System.nanoTime();
                for (int frame = 0; frame < frames; frame++) {
                    surface.draw(canvas -> paint(canvas, kind, side, count));
                }
                System.out.println(System.nanoTime() - start + " " + surface.encode(ImageFormat.PNG).length);
            }
        }
    }

    private void paint(Canvas canvas, char kind, int side, int count) {
        canvas.clear(Colors.WHITE);
        for (int i = 0; i < count; i++) {
            double x = (i * 37) & (side - 1);
            double y = ((i * 91) >> 5) & (side - 1);
            canvas.setColor(0xFF000000 | i * 40503);
            switch (kind) {
                case 'r' -> canvas.fillRect(x, y, 4, 4);
                case 'l' ->
                    canvas.fillRoundRect(x, y, 70, 18, 4)
                            .setColor(Colors.WHITE)
                            .drawText(labels[i % 100], x + 4, y + 14);
                case 'i' -> canvas.drawImage(tile, x, y);
                default -> {
                    steps.reset().moveTo(x, y);
                    for (int step = 1; step <= 16; step++) {
                        steps.lineTo(x + 2 * step, y + step * i % 9);
                    }
                    canvas.strokePath(steps);
                }
            }
        }
    }
}
