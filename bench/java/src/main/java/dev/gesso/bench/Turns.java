package dev.gesso.bench;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/** Contenders take turns, so that the machine's noise falls on them alike. */
final class Turns {
    private Turns() {}

    /** For each contender, the median of what its turns measured after the warming rounds. */
    static double[] medians(int contenders, int warmingRounds, int rounds, IntToDoubleFunction takeTurn) {
        double[][] results = new double[contenders][rounds];
        for (int round = -warmingRounds; round < rounds; round++) {
            for (int contender = 0; contender < contenders; contender++) {
                results[contender][Math.max(round, 0)] = takeTurn.applyAsDouble(contender);
            }
        }
        return Arrays.stream(results)
                .mapToDouble(each -> Arrays.stream(each).sorted().toArray()[rounds / 2])
                .toArray();
    }
}
