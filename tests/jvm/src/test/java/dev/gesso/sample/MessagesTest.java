package dev.gesso.sample;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gesso.messages.MessageException;
import dev.gesso.messages.NativeCall;
import dev.gesso.sample.Sample.Everything;
import dev.gesso.sample.Sample.Leaf;
import dev.gesso.sample.Sample.Mood;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MessagesTest {
    private static final Path LIBRARY = Path.of(System.getProperty("gesso.build"), "lib/libsample.so");
    private static final Leaf LEAF = new Leaf(Mood.VERY_GLAD, "żółw 🐢", true);
    private static final Leaf BLANK = new Leaf(Mood.DEFAULT, "", false);

    private final Sample sample = new Sample(LIBRARY);

    private static Everything with(List<Leaf> leaves) {
        return new Everything(
                -7,
                -(1L << 40),
                1L << 62,
                0.1,
                LEAF,
                new byte[] {1, 2, 3},
                List.of(true, false),
                List.of(new double[] {1.5, 2.5}, new double[0]),
                leaves,
                Map.of("a", new float[] {0.25f}, "b", new float[0]),
                Map.of(Mood.DEFAULT, Map.of(9, LEAF)));
    }

    @Test
    void bothDirectionsCarryEveryType() {
        try (var known = sample.known(BLANK);
                var echoed = sample.echo(with(List.of(LEAF, BLANK)))) {
            for (var view : List.of(known.value(), echoed.value())) {
                assertEquals(
                        List.of(-7, -(1L << 40), 1L << 62, 0.1),
                        List.of(view.small(), view.big(), view.unsigned(), view.exact()));
                assertEquals(List.of(List.of(1.5, 2.5), List.of()), view.rows());
                assertEquals(Map.of("a", List.of(0.25f), "b", List.of()), view.series());
                assertThrows(
                        IndexOutOfBoundsException.class, () -> view.leaves().get(2));
                Everything copy = view.copy();
                assertArrayEquals(new byte[] {1, 2, 3}, copy.bytes());
                assertEquals(
                        List.of(LEAF, List.of(true, false), List.of(LEAF, BLANK)),
                        List.of(copy.self(), copy.flags(), copy.leaves()));
                assertEquals(Map.of(Mood.DEFAULT, Map.of(9, LEAF)), copy.byMood());
            }
        }
    }

    @Test
    void threadsSendLargeMessagesOfRepeatedAndDistinctStrings() {
        IntStream.range(0, 40).parallel().forEach(round -> {
            List<Leaf> leaves = IntStream.range(0, 300 * round)
                    .mapToObj(i ->
                            new Leaf(Mood.DEFAULT, (i % 700 + (i % 3 == 0 ? "é" : "e")).repeat(i % 30), i % 2 == 0))
                    .toList();
            try (var reply = sample.echo(with(leaves))) {
                assertEquals(leaves, reply.value().copy().leaves());
            }
        });
    }

    @Test
    void longArraysAndStringsArriveWhole() {
        Random random = new Random(1);
        byte[] bytes = new byte[20_000_001];
        random.nextBytes(bytes);
        List<double[]> rows = List.of(
                random.doubles(5000).toArray(),
                new double[] {1},
                random.doubles(512).toArray());
        Leaf wordy = new Leaf(Mood.DEFAULT, "żółw".repeat(999), true);
        for (int round = 0; round < 2; round++) {
            try (var reply = sample.echo(
                    new Everything(0, 0, 0, 0, wordy, bytes, List.of(), rows, List.of(), Map.of(), Map.of()))) {
                Everything copy = reply.value().copy();
                assertArrayEquals(
                        new Object[] {wordy, bytes, rows.toArray()},
                        new Object[] {copy.self(), copy.bytes(), copy.rows().toArray()});
            }
        }
    }

    @Test
    void aViewOfAClosedReplyThrowsEvenOnceItsBufferIsReused() {
        var reply = sample.known(BLANK);
        var leaf = reply.value().self();
        var bytes = reply.value().bytes();
        reply.close();
        try (var next = sample.known(BLANK)) {
            reply.close();
            assertThrows(IllegalStateException.class, leaf::class_);
            assertThrows(IllegalStateException.class, bytes::copy);
            assertThrows(IllegalStateException.class, reply::value);
            sample.echo(with(List.of())).close();
            assertEquals(2, next.value().leaves().size());
        }
    }

    @Test
    void failuresNameTheirCause() {
        assertEquals(
                "no such leaf",
                assertThrows(MessageException.class, () -> sample.known(new Leaf(Mood.DEFAULT, "no such leaf", true)))
                        .getMessage());
        NativeCall stale = new NativeCall(LIBRARY, "sample_echo", 0xABC);
        assertTrue(assertThrows(MessageException.class, () -> stale.call(0, 4, (_, _, _) -> {}, (_, _) -> 0))
                .getMessage()
                .contains("0abc"));
        assertTrue(assertThrows(MessageException.class, () -> new NativeCall(LIBRARY, "none", 0))
                .getMessage()
                .contains("libsample.so"));
    }
}
