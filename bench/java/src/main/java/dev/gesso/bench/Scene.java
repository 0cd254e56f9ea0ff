package dev.gesso.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One frame, in the text format that docs/performance.md describes. Its first command is the background. */
record Scene(
        String name,
        Path file,
        int width,
        int height,
        Placing placing,
        List<Command> commands,
        List<Outline> outlines) {
    /** One line: a letter, a color, numbers, and for some, text. */
    record Command(char letter, int color, double[] numbers, String text) {
        double at(int index) {
            return numbers[index];
        }

        float single(int index) {
            return (float) numbers[index];
        }

        int whole(int index) {
            return (int) (long) numbers[index];
        }

        /** The three colors of a gradient. */
        int[] colors() {
            return new int[] {color, whole(5), color};
        }
    }

    /** The content is scaled, turned and then moved. */
    record Placing(double x, double y, double radians, double scale) {}

    /** What an engine does with the steps of an outline. */
    interface Pen {
        void step(char letter, double[] numbers);
    }

    /** The steps of a path: M, L, C and Z, each with its numbers. */
    record Outline(List<Command> steps) {
        void trace(Pen pen) {
            steps.forEach(step -> pen.step(step.letter, step.numbers));
        }
    }

    static Scene read(String name, Path file) throws IOException {
        double[] size = {1920, 1080};
        Placing placing = new Placing(0, 0, 0, 1);
        List<Command> commands = new ArrayList<>();
        List<Outline> outlines = new ArrayList<>();
        for (String line : Files.readAllLines(file)) {
            String[] words = line.strip().split(" +");
            if (words[0].equals("P")) {
                outlines.add(new Outline(Arrays.stream(line.strip().split(" +(?=[MLCZ])"))
                        .skip(1)
                        .map(step -> new Command(step.charAt(0), 0, numbers(step.split(" +"), 1), ""))
                        .toList()));
            } else if (words[0].equals("W")) {
                size = numbers(words, 2);
            } else if (words[0].equals("V")) {
                double[] n = numbers(words, 2);
                placing = new Placing(n[0], n[1], n[2], n[3]);
            } else if (!line.isBlank()) {
                boolean hasText = words[0].equals("T");
                double[] numbers = numbers(hasText ? Arrays.copyOf(words, 5) : words, 2);
                String text = hasText ? line.split(" ", 6)[5] : "";
                commands.add(new Command(words[0].charAt(0), Integer.parseUnsignedInt(words[1], 16), numbers, text));
            }
        }
        return new Scene(name, file, (int) size[0], (int) size[1], placing, commands, outlines);
    }

    Path font() {
        return file.resolveSibling(TextScenes.FONT);
    }

    int background() {
        return commands.get(0).color;
    }

    /** What follows the background, and moves from frame to frame. */
    List<Command> content() {
        return commands.subList(1, commands.size());
    }

    boolean isAllText() {
        return content().stream().allMatch(command -> command.letter == 'T');
    }

    boolean usesOnly(String letters) {
        return commands.stream().allMatch(command -> letters.indexOf(command.letter) >= 0);
    }

    /** How far the content has moved along x in a frame. A scene of whole-pixel images stays on whole pixels. */
    double shift(int frame) {
        boolean isBlits = content().stream().allMatch(each -> each.letter == 'I' && each.at(0) % 1 == 0);
        return isBlits ? frame % 8 : frame * 0.37 % 8;
    }

    private static double[] numbers(String[] words, int first) {
        return Arrays.stream(words, first, words.length)
                .mapToDouble(Double::parseDouble)
                .toArray();
    }
}
