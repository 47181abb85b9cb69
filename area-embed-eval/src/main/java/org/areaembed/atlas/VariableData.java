package org.areaembed.atlas;

import static java.util.Objects.requireNonNull;

import java.awt.Color;
import java.awt.geom.Path2D;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.areaembed.geo.Areas;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.canvas.Palette;
import org.areaembed.internal.layers.VariantLayer;
import org.areaembed.internal.layout.MapLayout;
import org.areaembed.internal.privacy.Source;
import org.areaembed.internal.threads.Workers;
import org.areaembed.map.Isogloss;
import org.areaembed.map.Isoglosses;
import org.areaembed.shares.Shares;
import org.areaembed.spatial.AreaValues;

/** Encodes linguistic variables for variables.js. */
final class VariableData {
    /** With more shares than this in all, they are kept to a hundredth and not to a thousandth. */
    private static final int MOST_FINE_SHARES = 600_000;

    private final List<Contents.Variable> variables;
    private final Areas areas;
    private final MapLayout layout;
    private final Columns columns;
    private final LayerData layers;
    private final int steps;

    VariableData(List<Contents.Variable> variables, Areas areas, MapLayout layout, Columns columns) {
        this.variables = variables;
        this.areas = areas;
        this.layout = layout;
        this.columns = columns;
        layers = new LayerData(areas, columns);
        long maps = variables.stream()
                .mapToLong(variable -> (1L + variable.periods().size())
                        * variable.shares().names().size())
                .sum();
        steps = maps * columns.ids.size() > MOST_FINE_SHARES ? 100 : 1000;
    }

    List<Map<String, Object>> toList() {
        List<Shares> periods =
                variables.stream().flatMap(VariableData::regionalPeriodsOf).toList();
        IdentityHashMap<Shares, List<Isogloss>> traced = new IdentityHashMap<>();
        if (!periods.isEmpty()) {
            Isoglosses all = Isoglosses.of(areas, periods);
            periods.forEach(shares -> traced.put(shares, all.list(shares)));
        }
        return variables.stream().map(variable -> describe(variable, traced)).toList();
    }

    /** A trend has one test of place for all its periods, so their number does not make one look regional by chance. */
    private static Stream<Shares> regionalPeriodsOf(Contents.Variable variable) {
        return variable.periods().stream().map(Contents.Period::shares).filter(Shares::placeMatters);
    }

    private Map<String, Object> describe(Contents.Variable variable, Map<Shares, List<Isogloss>> ofRegionalPeriods) {
        Shares shares = variable.shares();
        Map<String, Color> colors = VariantLayer.colorsOf(shares);
        Source source = Insides.convert(shares, Source.class);
        Map<String, Object> described = new LinkedHashMap<>();
        described.put("name", shares.variants().toString());
        described.put("variants", shares.names());
        described.put(
                "colors",
                shares.names().stream()
                        .map(name -> LayerData.rgb(colors.getOrDefault(name, Palette.OTHER)))
                        .toList());
        described.put("caption", variable.caption());
        described.put("change", variable.change());
        described.put("level", shares.level());
        described.put("steps", steps);
        described.put("fewest", source.fewest);
        described.put("person", source.isQuestionnaire() ? source.person : "person");
        described.put("whole", estimate("", shares, variable.isoglosses(), variable.isRegional()));
        described.put(
                "periods",
                variable.periods().stream()
                        .map(period -> estimate(
                                period.name(),
                                period.shares(),
                                ofRegionalPeriods.getOrDefault(period.shares(), List.of()),
                                ofRegionalPeriods.containsKey(period.shares())))
                        .toList());
        return described;
    }

    /** Unless it is regional, the estimates by area are noise and stay out of the file. */
    private Map<String, Object> estimate(String period, Shares shares, List<Isogloss> isoglosses, boolean isRegional) {
        Workers.stopIfInterrupted();
        List<String> names = shares.names();
        Map<String, Double> overall = VariantLayer.overallShares(shares);
        VariantLayer layer = new VariantLayer(shares, areas);
        Map<String, Object> estimate = new LinkedHashMap<>();
        estimate.put("period", period);
        estimate.put("isRegional", isRegional);
        estimate.put("look", layers.lookOf(isRegional ? layer.colored() : layer.withoutPattern()));
        estimate.put("overall", names.stream().map(overall::get).toList());
        estimate.put("users", names.stream().map(name -> usersOf(name, shares)).toList());
        if (isRegional) {
            Map<String, AreaValues> chances =
                    names.stream().collect(Collectors.toMap(name -> name, shares::leadProbability));
            estimate.put("leader", columns.add(id -> shares.has(id) ? names.indexOf(shares.dominant(id)) : Double.NaN));
            estimate.put(
                    "leadPercent",
                    columns.add(id -> shares.has(id)
                            ? Math.floor(100
                                    * requireNonNull(chances.get(shares.dominant(id)))
                                            .get(id))
                            : Double.NaN));
            estimate.put("intervals", intervalsOf(shares));
            Path2D lines = new Path2D.Double();
            isoglosses.forEach(isogloss -> lines.append(layout.pathOf(isogloss.lines()), false));
            estimate.put("isoglosses", columns.add(lines));
        }
        return estimate;
    }

    /** None and too few look alike, and no total is given, from which the few could be worked out. */
    private int usersOf(String variant, Shares shares) {
        int fewest = Insides.convert(shares, Source.class).fewest;
        return columns.add(id -> shares.people(id, variant) >= fewest ? shares.people(id, variant) : Double.NaN);
    }

    /** Each variant's share, and how far its interval reaches below and above. Of two, the second mirrors the first and is left out. */
    private List<List<Integer>> intervalsOf(Shares shares) {
        List<String> names = shares.names();
        return names.stream()
                .limit(names.size() == 2 ? 1 : names.size())
                .map(name -> {
                    AreaValues share = shares.share(name);
                    AreaValues low = shares.low(name);
                    AreaValues high = shares.high(name);
                    return List.of(
                            columns.add(id -> stepsOf(share, id)),
                            columns.add(id -> stepsOf(share, id) - stepsOf(low, id)),
                            columns.add(id -> stepsOf(high, id) - stepsOf(share, id)));
                })
                .toList();
    }

    private double stepsOf(AreaValues values, String id) {
        return values.has(id) ? Math.rint(steps * values.get(id)) : Double.NaN;
    }
}
