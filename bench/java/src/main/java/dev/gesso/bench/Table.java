package dev.gesso.bench;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The results for one number of threads, as Markdown. */
final class Table {
    private final List<Contender> contenders;
    private final int threads;
    private final List<Lead> leads = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();

    Table(List<Contender> contenders, int threads) {
        this.contenders = contenders;
        this.threads = threads;
        text.append(threads == 1 ? "\nOne thread" : "\nUp to " + threads + " threads");
        text.append(": milliseconds a frame, and each peer's time over Gesso's.\n\n")
                .append(cell("scene"));
        contenders.forEach(contender -> text.append(cell(contender.name())));
        text.append(cell("lead"))
                .append(threads == 1 ? "" : cell("over 1 thread"))
                .append("|\n")
                .append(("|" + "-".repeat(16)).repeat(contenders.size() + (threads == 1 ? 2 : 3)))
                .append("|\n");
    }

    /** The first trial is Gesso's through C. The lead is over the fastest peer. */
    void addRow(String scene, List<Trial> all) {
        List<Trial> trials = all.stream()
                .filter(trial -> trial.threads == (trial.contender.hasThreads() ? threads : 1))
                .toList();
        double gesso = trials.getFirst().medianMillis();
        text.append(cell(scene));
        for (Contender contender : contenders) {
            Optional<Double> millis = trials.stream()
                    .filter(trial -> trial.contender == contender)
                    .map(Trial::medianMillis)
                    .findAny();
            text.append(cell(millis.map(
                            time -> digits(time) + (contender.isGesso() ? "" : " (" + ratio(time / gesso) + ")"))
                    .orElse("")));
        }
        Optional<Trial> fastestPeer = trials.stream()
                .filter(trial -> !trial.contender.isGesso())
                .min(Comparator.comparingDouble(Trial::medianMillis));
        fastestPeer.ifPresent(peer -> leads.add(new Lead(scene, peer.contender.name(), peer.medianMillis() / gesso)));
        List<String> each = trials.stream()
                .filter(trial -> trial.contender.isGesso())
                .flatMap(trial -> fastestPeer.map(peer -> ratio(peer.medianMillis() / trial.medianMillis())).stream())
                .toList();
        text.append(cell(String.join(", ", each)));
        if (threads > 1) {
            text.append(cell(String.format(Locale.ROOT, "%.2fx", all.getFirst().medianMillis() / gesso)));
        }
        text.append("|\n");
    }

    List<Lead> leads() {
        return leads;
    }

    @Override
    public String toString() {
        return text
                + (leads.size() < 2 ? "" : "\nGeometric mean of the leads: " + ratio(Lead.geometricMean(leads)) + "\n");
    }

    private static String digits(double millis) {
        return String.format(Locale.ROOT, millis < 1000 ? "%.3g" : "%.0f", millis);
    }

    private static String ratio(double ratio) {
        return String.format(Locale.ROOT, ratio < 10 ? "%.1fx" : "%.0fx", ratio);
    }

    private static String cell(String content) {
        return String.format("| %-15s", content);
    }
}
