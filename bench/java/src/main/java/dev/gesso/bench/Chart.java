package dev.gesso.bench;

import dev.gesso.Canvas;
import dev.gesso.Colors;
import dev.gesso.Surface;
import dev.gesso.TextAlign;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Gesso's lead on each scene, as bars. */
final class Chart {
    private static final int SCALE = 2;
    private static final int WIDTH = 720;
    private static final int ROW = 28;
    private static final int TOP = 64;
    private static final double LEFT = 120;
    private static final double LONGEST_BAR = 440;
    private static final int INK = 0xFF212529;
    private static final int MUTED = 0xFF6C757D;

    private Chart() {}

    static void write(List<Lead> leads, Path file) throws IOException {
        List<Lead> sorted = leads.stream()
                .sorted(Comparator.comparingDouble(Lead::ratio).reversed())
                .toList();
        try (Surface surface = Surface.create(SCALE * WIDTH, SCALE * (TOP + ROW * leads.size() + 36))) {
            surface.draw(canvas -> draw(canvas.clear(Colors.WHITE).scale(SCALE, SCALE), sorted));
            surface.writePng(file);
        }
    }

    private static void draw(Canvas canvas, List<Lead> leads) {
        double unit = LONGEST_BAR / Math.max(leads.getFirst().ratio(), 2);
        double bottom = TOP + ROW * leads.size();
        canvas.setColor(INK).setFont(17).drawText("Times as fast as the fastest peer, on one thread", 20, 30);
        canvas.setColor(MUTED).setFont(13).drawText("Geometric mean " + times(Lead.geometricMean(leads)), 20, 50);
        for (int mark = 1; mark <= 2; mark++) {
            canvas.setColor(0xFFCED4DA).fillRect(LEFT + mark * unit, TOP, 1, bottom - TOP + 4);
            canvas.setColor(MUTED).drawText(mark + "x", LEFT + mark * unit, bottom + 20, TextAlign.CENTER);
        }
        double top = TOP;
        for (Lead lead : leads) {
            double length = lead.ratio() * unit;
            canvas.setColor(0xFF1C7ED6).fillRoundRect(LEFT, top + 5, length, ROW - 10, 3);
            canvas.setColor(INK).drawText(lead.scene(), LEFT - 10, top + 18, TextAlign.RIGHT);
            canvas.drawText(times(lead.ratio()) + " " + lead.peer(), LEFT + length + 8, top + 18);
            top += ROW;
        }
    }

    private static String times(double ratio) {
        return String.format(Locale.ROOT, "%.1fx", ratio);
    }
}
