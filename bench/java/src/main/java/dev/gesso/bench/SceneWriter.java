package dev.gesso.bench;

import java.util.Random;

/** Builds the text of a scene from seeded random numbers. */
final class SceneWriter {
    final Random random = new Random(1);

    private final StringBuilder text = new StringBuilder("R ffffffff 0 0 1920 1080");
    private int pathCount;

    double between(double low, double high) {
        return random.nextDouble(low, high);
    }

    int color(int alpha) {
        return alpha << 24 | random.nextInt(1 << 24);
    }

    void add(char letter, int color, double... numbers) {
        text.append('\n').append(letter).append(' ').append(Integer.toHexString(color));
        append(numbers);
    }

    void addText(int color, double x, double y, double size, String words) {
        add('T', color, x, y, size);
        text.append(' ').append(words);
    }

    /** Returns the number of the path that the next steps go into. */
    int startPath() {
        text.append("\nP");
        return pathCount++;
    }

    void step(char letter, double... numbers) {
        text.append(' ').append(letter);
        append(numbers);
    }

    /** Adds a smooth closed curve around (x, y) whose radius wobbles by a share of itself. */
    void blob(double x, double y, double radiusX, double radiusY, int corners, double wobble) {
        double[][] points = new double[corners][];
        for (int i = 0; i < corners; i++) {
            double reach = between(1 - wobble, 1 + wobble);
            double angle = 2 * Math.PI * i / corners;
            points[i] = new double[] {x + radiusX * reach * Math.cos(angle), y + radiusY * reach * Math.sin(angle)};
        }
        step('M', points[0]);
        for (int i = 0; i < corners; i++) {
            double[] before = points[(i + corners - 1) % corners];
            double[] from = points[i];
            double[] to = points[(i + 1) % corners];
            double[] after = points[(i + 2) % corners];
            step(
                    'C',
                    from[0] + (to[0] - before[0]) / 6,
                    from[1] + (to[1] - before[1]) / 6,
                    to[0] - (after[0] - from[0]) / 6,
                    to[1] - (after[1] - from[1]) / 6,
                    to[0],
                    to[1]);
        }
        step('Z');
    }

    @Override
    public String toString() {
        return text + "\n";
    }

    private void append(double[] numbers) {
        for (double number : numbers) {
            text.append(' ').append(Math.round(number * 1000) / 1000.0);
        }
    }
}
