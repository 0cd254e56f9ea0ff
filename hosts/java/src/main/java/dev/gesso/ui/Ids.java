package dev.gesso.ui;

import dev.gesso.Mutations;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The ids of one window's nodes and handlers. */
final class Ids {
    private final Deque<Integer> free = new ArrayDeque<>();
    private final List<Integer> freedInBatch = new ArrayList<>();
    private int last = Mutations.ROOT;

    int take() {
        return free.isEmpty() ? ++last : free.pop();
    }

    /** The engine still knows it until the batch has been applied. */
    void giveBack(int id) {
        freedInBatch.add(id);
    }

    /** The engine still has the nodes that a refused batch would have removed. */
    void forgetFree() {
        free.clear();
    }

    void endBatch() {
        free.addAll(freedInBatch);
        freedInBatch.clear();
    }
}
