package dev.gesso.examples;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** The counties of the United States, from us-atlas. They are projected into about 975 by 610 units. */
public final class Counties {
    /** Each ring is a closed line of {x, y} points. */
    public record County(int state, List<List<double[]>> rings) {}

    // TopoJSON keeps each border once, as an "arc" of steps on a grid. A ring lists its arcs by number.
    private record Topology(Grid transform, double[][][] arcs, Map<String, Layer> objects) {}

    private record Grid(double[] scale, double[] translate) {}

    private record Layer(List<Geometry> geometries) {}

    private record Geometry(String type, String id, JsonElement arcs) {}

    private Counties() {}

    /** Reads all 3,142. */
    public static List<County> load() throws IOException {
        Gson gson = new Gson();
        Topology topology;
        try (Reader json = new InputStreamReader(
                Counties.class.getResourceAsStream("/us-atlas/counties-albers-10m.json"), StandardCharsets.UTF_8)) {
            topology = gson.fromJson(json, Topology.class);
        }
        List<County> counties = new ArrayList<>();
        for (Geometry geometry : topology.objects.get("counties").geometries) {
            int[][][] polygons = geometry.type.equals("Polygon")
                    ? new int[][][] {gson.fromJson(geometry.arcs, int[][].class)}
                    : gson.fromJson(geometry.arcs, int[][][].class);
            List<List<double[]>> rings = new ArrayList<>();
            for (int[][] polygon : polygons) {
                for (int[] arcs : polygon) {
                    rings.add(ring(topology, arcs));
                }
            }
            counties.add(new County(Integer.parseInt(geometry.id.substring(0, 2)), rings));
        }
        return counties;
    }

    private static List<double[]> ring(Topology topology, int[] arcs) {
        List<double[]> ring = new ArrayList<>();
        for (int number : arcs) {
            List<double[]> points = new ArrayList<>();
            double x = topology.transform.translate[0];
            double y = topology.transform.translate[1];
            for (double[] step : topology.arcs[number < 0 ? ~number : number]) {
                x += step[0] * topology.transform.scale[0];
                y += step[1] * topology.transform.scale[1];
                points.add(new double[] {x, y});
            }
            if (number < 0) {
                Collections.reverse(points);
            }
            ring.addAll(points.subList(1, points.size())); // An arc starts where the last one ended.
        }
        return ring;
    }
}
