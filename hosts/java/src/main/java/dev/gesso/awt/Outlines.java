package dev.gesso.awt;

import dev.gesso.FillRule;
import dev.gesso.PathBuilder;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;

/** From Java2D's shapes to paths, on the pixels that Java2D would put them on. */
final class Outlines {
    private final PathBuilder path = new PathBuilder();
    private final double[] points = new double[6];

    /** Roughly how far the latest path reaches from its first point. */
    double reachX;

    double reachY;

    /** Of the latest path. */
    FillRule rule;

    /** Whether all of a path lies more than {@code margin} pixels beyond one side. It stops at the first point that does not. */
    boolean isOutside(Path2D shape, Space m, Rectangle view, double margin) {
        double left = view.x - margin;
        double top = view.y - margin;
        double right = left + view.width + 2 * margin;
        double bottom = top + view.height + 2 * margin;
        int sides = -1;
        for (PathIterator steps = shape.getPathIterator(null); sides != 0 && !steps.isDone(); steps.next()) {
            int kind = steps.currentSegment(points);
            int end = kind == PathIterator.SEG_CLOSE ? 0 : 2 * Math.max(kind, 1);
            for (int i = 0; i < end; i += 2) {
                double x = m.x(points[i], points[i + 1]);
                double y = m.y(points[i], points[i + 1]);
                sides &= (x < left ? 1 : 0) | (x > right ? 2 : 0) | (y < top ? 4 : 0) | (y > bottom ? 8 : 0);
            }
        }
        return sides != 0;
    }

    /** A shape in pixels. The result lasts until the next call. */
    PathBuilder trace(Shape shape, Space space, Fit fit) {
        // An iterator is slow at transforming.
        return fit == Fit.EXACT
                ? trace(shape.getPathIterator(null), space)
                : trace(fit.of(shape.getPathIterator(space.transform)), Space.IDENTITY);
    }

    PathBuilder trace(PathIterator steps, Space m) {
        path.reset();
        rule = steps.getWindingRule() == PathIterator.WIND_EVEN_ODD ? FillRule.EVEN_ODD : FillRule.NONZERO;
        double[] p = points;
        double firstX = Double.NaN;
        double firstY = 0;
        double farX = 0;
        double farY = 0;
        boolean needsStart = true;
        for (; !steps.isDone(); steps.next()) {
            int kind = steps.currentSegment(p);
            if (kind == PathIterator.SEG_CLOSE) {
                path.close();
                continue;
            }
            int end = 2 * Math.max(kind - 1, 0);
            double x = m.x(p[end], p[end + 1]);
            double y = m.y(p[end], p[end + 1]);
            // Java2D passes over a point that is not finite, where the engine would skip the whole shape.
            needsStart |= kind == PathIterator.SEG_MOVETO;
            if (!Double.isFinite(x + y)) {
                continue;
            }
            if (Double.isNaN(firstX)) {
                firstX = x;
                firstY = y;
            }
            farX = further(farX, x - firstX);
            farY = further(farY, y - firstY);
            if (needsStart) {
                path.moveTo(x, y);
                needsStart = false;
            } else if (kind == PathIterator.SEG_LINETO || !Double.isFinite(p[0] + p[1] + p[2] + p[3])) {
                path.lineTo(x, y);
            } else if (kind == PathIterator.SEG_QUADTO) {
                path.quadTo(m.x(p[0], p[1]), m.y(p[0], p[1]), x, y);
            } else {
                path.cubicTo(m.x(p[0], p[1]), m.y(p[0], p[1]), m.x(p[2], p[3]), m.y(p[2], p[3]), x, y);
            }
        }
        reachX = farX;
        reachY = farY;
        return path;
    }

    /** Quicker than Math.max, which minds NaN. */
    private static double further(double far, double offset) {
        return Math.abs(offset) > far ? Math.abs(offset) : far;
    }

    /** A path whose aliased fill is the one-pixel line along some straight steps. */
    PathBuilder traceThin(PathIterator steps) {
        path.reset();
        double x = 0;
        double y = 0;
        double startX = 0;
        double startY = 0;
        for (; !steps.isDone(); steps.next()) {
            int kind = steps.currentSegment(points);
            double nextX = kind == PathIterator.SEG_CLOSE ? startX : points[0];
            double nextY = kind == PathIterator.SEG_CLOSE ? startY : points[1];
            if (kind == PathIterator.SEG_MOVETO || !Double.isFinite(x + y)) {
                startX = nextX;
                startY = nextY;
            } else if (!Double.isFinite(nextX + nextY)) {
                continue;
            } else {
                addThinLine(Math.floor(x), Math.floor(y), Math.floor(nextX), Math.floor(nextY));
            }
            x = nextX;
            y = nextY;
        }
        return path;
    }

    /** A clockwise parallelogram that holds the centers of just the pixels that Bresenham's method picks. */
    private void addThinLine(double x0, double y0, double x1, double y1) {
        double dx = x1 - x0;
        double dy = y1 - y0;
        double length = Math.max(Math.max(Math.abs(dx), Math.abs(dy)), 1);
        boolean isWide = Math.abs(dx) >= Math.abs(dy);
        // Half a step past each end, and a nudge that settles ties as Java2D does.
        double endX = dx == 0 && dy == 0 ? 0.5 : dx / length / 2;
        double endY = dy / length / 2;
        double centerX = 0.5 + (isWide ? 0 : Math.signum(dx) / length / 4);
        double centerY = 0.5 + (isWide ? Math.signum(dy) / length / 4 : 0);
        double sideX = isWide ? 0 : -Math.signum(endY) / 2;
        double sideY = isWide ? Math.signum(endX) / 2 : 0;
        path.moveTo(x0 + centerX - endX - sideX, y0 + centerY - endY - sideY)
                .lineTo(x1 + centerX + endX - sideX, y1 + centerY + endY - sideY)
                .lineTo(x1 + centerX + endX + sideX, y1 + centerY + endY + sideY)
                .lineTo(x0 + centerX - endX + sideX, y0 + centerY - endY + sideY);
    }
}
