package dev.gesso.awt;

import java.awt.geom.PathIterator;

/** How Java2D moves points in pixels, unless the stroke control hint asks for pure geometry. */
enum Fit {
    EXACT,
    /** Antialiased strokes run through the centers of pixels. */
    CENTER,
    /** Aliased shapes go a quarter of a pixel in. */
    QUARTER,
    /** Java2D's loops for opaque colors take whole coordinates to be the centers. */
    HALF;

    double of(double at) {
        return this == EXACT
                ? at
                : this == CENTER ? Math.floor(at) + 0.5 : this == QUARTER ? Math.floor(at + 0.25) + 0.25 : at + 0.5;
    }

    PathIterator of(PathIterator steps) {
        return this == EXACT ? steps : new Steps(steps);
    }

    /** Fits the ends of steps. A control point moves with the end that it belongs to. */
    private final class Steps implements PathIterator {
        private final PathIterator source;

        // How far the end before this step, this step's end, and the contour's start have moved.
        private double lastX;
        private double lastY;
        private double endX;
        private double endY;
        private double startX;
        private double startY;

        Steps(PathIterator source) {
            this.source = source;
        }

        @Override
        public int currentSegment(double[] points) {
            int kind = source.currentSegment(points);
            if (kind == SEG_CLOSE) {
                endX = startX;
                endY = startY;
                return kind;
            }
            int end = 2 * Math.max(kind - 1, 0);
            endX = of(points[end]) - points[end];
            endY = of(points[end + 1]) - points[end + 1];
            if (kind == SEG_QUADTO) {
                move(points, 0, (lastX + endX) / 2, (lastY + endY) / 2);
            } else if (kind == SEG_CUBICTO) {
                move(points, 0, lastX, lastY);
                move(points, 2, endX, endY);
            } else if (kind == SEG_MOVETO) {
                startX = endX;
                startY = endY;
            }
            move(points, end, endX, endY);
            return kind;
        }

        @Override
        public int currentSegment(float[] points) {
            double[] exact = new double[points.length];
            int kind = currentSegment(exact);
            for (int i = 0; i < points.length; i++) {
                points[i] = (float) exact[i];
            }
            return kind;
        }

        @Override
        public void next() {
            lastX = endX;
            lastY = endY;
            source.next();
        }

        @Override
        public boolean isDone() {
            return source.isDone();
        }

        @Override
        public int getWindingRule() {
            return source.getWindingRule();
        }

        private static void move(double[] points, int at, double dx, double dy) {
            points[at] += dx;
            points[at + 1] += dy;
        }
    }
}
