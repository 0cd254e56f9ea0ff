package dev.gesso.bench;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.json.JsonMapper;

/** Times sending a frame of detections from Java's objects to C++, which reads all of it. */
@SuppressWarnings("restricted") // The peers are called through JNI.
final class MessageTable {
    private static final long TURN_NANOSECONDS = 30_000_000;
    private static final int WARM_UP_ROUNDS = 10;

    private final Map<String, ToDoubleFunction<Survey.Frame>> ways = new LinkedHashMap<>();
    private final FlatEncoder flat = new FlatEncoder();
    private final JsonMapper json = JsonMapper.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build();
    private final ByteBuffer text = ByteBuffer.allocateDirect(16 << 20);
    private String[] texts = {};
    private float[] numbers = {};

    MessageTable(Path library) {
        System.load(library.toString());
        Survey survey = new Survey(library);
        ways.put("Gesso", frame -> {
            try (var reply = survey.read(frame)) {
                return reply.value().sum();
            }
        });
        ways.put("FlatBuffers", frame -> sendFlat(frame, false, true));
        ways.put("FlatBuffers, shared strings", frame -> sendFlat(frame, true, true));
        ways.put("FlatBuffers, unverified", frame -> sendFlat(frame, false, false));
        ways.put("FlatBuffers, unverified, shared strings", frame -> sendFlat(frame, true, false));
        ways.put("JSON: Jackson, nlohmann", frame -> readJson(text, writeJson(frame)));
        ways.put("JSON: Jackson, simdjson", frame -> readSimdJson(text, writeJson(frame)));
        ways.put("Flattened JNI arrays", this::sendArrays);
    }

    void print(int rounds) {
        System.out.println("\nMicroseconds to encode and read a frame, and each peer's time over Gesso's.\n");
        System.out.println("| detections, labels | " + String.join(" | ", ways.keySet()) + " |\n"
                + "|---".repeat(ways.size() + 1) + "|");
        for (int[] size : new int[][] {{500, 20}, {500, 500}, {5, 5}, {50_000, 80}}) {
            Survey.Frame frame = frame(size[0], size[1]);
            List<ToDoubleFunction<Survey.Frame>> all = List.copyOf(ways.values());
            double expected = all.getFirst().applyAsDouble(frame);
            double[] micros =
                    Turns.medians(all.size(), WARM_UP_ROUNDS, rounds, way -> time(all.get(way), frame, expected));
            System.out.printf(Locale.ROOT, "| %,d, %d | %.2f |", size[0], size[1], micros[0]);
            for (int way = 1; way < micros.length; way++) {
                System.out.printf(Locale.ROOT, " %.2f (%.1fx) |", micros[way], micros[way] / micros[0]);
            }
            System.out.println();
        }
    }

    private static double time(ToDoubleFunction<Survey.Frame> way, Survey.Frame frame, double expected) {
        long start = System.nanoTime();
        int calls = 0;
        for (; System.nanoTime() - start < TURN_NANOSECONDS; calls++) {
            if (way.applyAsDouble(frame) != expected) {
                throw new IllegalStateException("the readers disagree");
            }
        }
        return (System.nanoTime() - start) / 1e3 / calls;
    }

    private static Survey.Frame frame(int count, int labelCount) {
        Random random = new Random(1);
        List<String> labels = random.ints(labelCount, 0, 1_000_000)
                .mapToObj(number -> "kind " + number)
                .toList();
        List<Survey.Detection> detections = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            var box = new Survey.Box(
                    random.nextFloat(1920), random.nextFloat(1080), random.nextFloat(300), random.nextFloat(300));
            detections.add(new Survey.Detection(
                    labels.get(count == labelCount ? i : random.nextInt(labelCount)), random.nextFloat(), box));
        }
        return new Survey.Frame(42, detections, Map.of("camera", "north gate", "model", "small", "exposure", "8 ms"));
    }

    private double sendFlat(Survey.Frame frame, boolean sharesStrings, boolean verifies) {
        ByteBuffer bytes = flat.encode(frame, sharesStrings);
        return readFlat(bytes, bytes.position(), bytes.remaining(), verifies);
    }

    private int writeJson(Survey.Frame frame) {
        return text.clear().put(json.writeValueAsBytes(frame)).position();
    }

    private double sendArrays(Survey.Frame frame) {
        if (numbers.length != 5 * frame.detections().size()) {
            texts = new String[frame.detections().size() + 2 * frame.metadata().size()];
            numbers = new float[5 * frame.detections().size()];
        }
        int nextText = 0;
        int next = 0;
        for (Survey.Detection each : frame.detections()) {
            texts[nextText++] = each.label();
            numbers[next++] = each.confidence();
            numbers[next++] = each.box().x();
            numbers[next++] = each.box().y();
            numbers[next++] = each.box().width();
            numbers[next++] = each.box().height();
        }
        for (var each : frame.metadata().entrySet()) {
            texts[nextText++] = each.getKey();
            texts[nextText++] = each.getValue();
        }
        return readArrays(frame.id(), texts, numbers);
    }

    private static native double readFlat(ByteBuffer bytes, int start, int size, boolean verifies);

    private static native double readJson(ByteBuffer bytes, int size);

    private static native double readSimdJson(ByteBuffer bytes, int size);

    private static native double readArrays(long id, String[] texts, float[] numbers);
}
