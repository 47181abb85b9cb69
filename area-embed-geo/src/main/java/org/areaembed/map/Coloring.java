package org.areaembed.map;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.areaembed.distances.Clusters;
import org.areaembed.geo.Areas;
import org.areaembed.internal.charts.Ramp;
import org.areaembed.internal.layers.Layer;
import org.areaembed.internal.wording.Check;
import org.areaembed.spatial.AreaValues;
import org.areaembed.spatial.AreaVariable;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.spatial.Partition;

/**
 * What a map is asked to color its areas by: a finished layer for each panel, or else values, whose scale may be set later.
 *
 * @param sites the ids with data that the map should account for, since they may be none of its areas
 * @param legend the words above the scale unless the user sets others; may be empty
 */
record Coloring(List<Layer> finished, List<AreaValues> values, List<String> sites, String legend) {
    static final int MOST_PANELS = 12;
    static final Coloring NONE = new Coloring(List.of(), List.of(), List.of(), "");

    static Coloring of(List<Layer> layers, List<String> sites) {
        Check.range("The number of panels", layers.size(), 1, MOST_PANELS);
        return new Coloring(layers, List.of(), sites, "");
    }

    static Coloring ofRegions(Layer layer, Partition regions) {
        return of(
                List.of(layer),
                regions instanceof Clusters
                        ? regions.graph().ids().stream().filter(regions::has).toList()
                        : List.of());
    }

    static Coloring ofValues(List<? extends AreaVariable> variables, String legend, Areas areas) {
        Check.range("The number of panels", variables.size(), 1, MOST_PANELS);
        return new Coloring(
                List.of(),
                variables.stream().map(variable -> variable.on(areas.graph())).toList(),
                variables.stream().flatMap(Coloring::sitesOf).toList(),
                legend);
    }

    List<Layer> layers(ValueScale scale, Set<String> zoom) {
        if (values.isEmpty()) {
            return finished;
        }
        Ramp ramp = scale.rampFor(values, zoom);
        return values.stream().map(each -> Layer.ofValues(each, ramp)).toList();
    }

    private static Stream<String> sitesOf(AreaVariable variable) {
        return variable instanceof AreaValues own
                        && own.graph().points().stream().noneMatch(GeoPoint::isKnown)
                ? own.ids().stream()
                : Stream.empty();
    }
}
