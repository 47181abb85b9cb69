package org.areaembed.map;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.areaembed.distances.Clusters;
import org.areaembed.geo.Areas;
import org.areaembed.internal.charts.Ramp;
import org.areaembed.internal.layers.ChangeLayers;
import org.areaembed.internal.layers.Layer;
import org.areaembed.internal.wording.Check;
import org.areaembed.shares.Shares;
import org.areaembed.spatial.AreaValues;
import org.areaembed.spatial.AreaVariable;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.spatial.Partition;

/**
 * What a map is asked to color its areas by: a finished layer for each panel, or else values, whose scale may be set later.
 *
 * @param sites the ids with data that the map should account for, since they may be none of its areas
 * @param legend the words above the scale unless the user sets others; may be empty
 * @param note sentences to add below the legend, each after a space
 * @param areShares whether the values are one share at several times
 */
record Coloring(
        List<Layer> finished,
        List<AreaValues> values,
        List<String> sites,
        String legend,
        String note,
        boolean areShares) {
    static final int MOST_PANELS = 12;
    static final Coloring NONE = new Coloring(List.of(), List.of(), List.of(), "", "", false);

    static Coloring of(List<Layer> layers, List<String> sites) {
        Check.range("The number of panels", layers.size(), 1, MOST_PANELS);
        return new Coloring(layers, List.of(), sites, "", "", false);
    }

    static Coloring ofRegions(Layer layer, Partition regions) {
        return of(
                List.of(layer),
                regions instanceof Clusters
                        ? regions.graph().ids().stream().filter(regions::has).toList()
                        : List.of());
    }

    static Coloring ofValues(List<? extends AreaVariable> variables, Areas areas) {
        Check.range("The number of panels", variables.size(), 1, MOST_PANELS);
        return new Coloring(
                List.of(),
                variables.stream().map(variable -> variable.on(areas.graph())).toList(),
                variables.stream().flatMap(Coloring::sitesOf).toList(),
                "",
                "",
                false);
    }

    static Coloring ofShares(List<String> captions, Function<String, Shares> shares, String name, Areas areas) {
        Coloring plain = ofValues(
                captions.stream()
                        .map(caption -> ChangeLayers.panel(caption, shares.apply(caption), name))
                        .toList(),
                areas);
        return new Coloring(
                List.of(),
                plain.values,
                plain.sites,
                shares.apply(captions.get(0)).share(name).name(),
                "",
                true);
    }

    Coloring titled(String words) {
        return new Coloring(finished, values, sites, words, note, areShares);
    }

    Coloring noting(String sentences) {
        return new Coloring(finished, values, sites, legend, sentences, areShares);
    }

    List<Layer> layers(ValueScale scale, Set<String> zoom) {
        if (values.isEmpty()) {
            return finished;
        }
        Ramp ramp = scale.rampFor(values, zoom, areShares);
        return values.stream().map(each -> Layer.ofValues(each, ramp)).toList();
    }

    private static Stream<String> sitesOf(AreaVariable variable) {
        return variable instanceof AreaValues own
                        && own.graph().points().stream().noneMatch(GeoPoint::isKnown)
                ? own.ids().stream()
                : Stream.empty();
    }
}
