package org.areaembed.demographic;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.AreaEmbedException;
import org.areaembed.corpus.AreaTable;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.AreaValues;

/** Each area's shares of some groups, from columns of percentages or of fractions. */
final class GroupShares {
    /** Where the groups are under half of the people, they say too little about the rest. */
    private static final double LEAST_SUM = 0.5;

    /** Censuses count some people twice, as by race and by origin. */
    private static final double MOST_SUM = 2.01;

    private GroupShares() {}

    /** By id, each scaled to a sum of one. An area with a missing value, or with too small a sum, is left out. */
    static Map<String, double[]> of(AreaTable table, List<String> groups, AreaGraph graph) {
        List<AreaValues> columns =
                groups.stream().map(group -> table.column(group).on(graph)).toList();
        Map<String, double[]> shares = new HashMap<>();
        graph.ids().stream()
                .filter(id -> columns.stream().allMatch(column -> column.has(id)))
                .forEach(id -> shares.put(
                        id,
                        columns.stream()
                                .mapToDouble(column -> Check.range(
                                        column.name() + ", as a share or a percentage,", column.get(id), 0, 100.5))
                                .toArray()));
        double whole =
                shares.values().stream().flatMapToDouble(Arrays::stream).anyMatch(share -> share > 1.005) ? 100 : 1;
        shares.forEach((id, own) -> {
            if (Arrays.stream(own).sum() > MOST_SUM * whole) {
                throw new AreaEmbedException(String.join(", ", groups) + " add up to over 200% in " + Text.quote(id)
                        + ". They must be shares of the same people.");
            }
        });
        shares.values().removeIf(own -> Arrays.stream(own).sum() < LEAST_SUM * whole);
        shares.replaceAll((id, own) -> MathArrays.normalizeArray(own, 1));
        return shares;
    }
}
