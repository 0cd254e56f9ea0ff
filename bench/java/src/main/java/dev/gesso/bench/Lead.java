package dev.gesso.bench;

import java.util.List;

/** The fastest peer's time on a scene, over Gesso's. */
record Lead(String scene, String peer, double ratio) {
    static double geometricMean(List<Lead> leads) {
        return Math.exp(leads.stream()
                .mapToDouble(lead -> Math.log(lead.ratio))
                .average()
                .orElse(0));
    }
}
