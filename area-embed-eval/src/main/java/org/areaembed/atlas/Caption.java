package org.areaembed.atlas;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.areaembed.internal.layers.VariantLayer;
import org.areaembed.internal.wording.Text;
import org.areaembed.shares.Shares;
import org.areaembed.spatial.AreaValues;

/** Says where each variant of a regional variable leads, or else where it is commonest. */
final class Caption {
    private static final int MOST_VARIANTS = 4;

    private final Shares shares;
    private final Draft draft;
    private final List<String> ids;

    private Caption(Shares shares, Draft draft) {
        this.shares = shares;
        this.draft = draft;
        ids = draft.ids().stream().filter(shares::has).toList();
    }

    static String of(Shares shares, Draft draft) {
        Caption caption = new Caption(shares, draft);
        if (caption.ids.isEmpty()) {
            return "None of these areas has an estimate.";
        }
        Map<String, List<String>> leads = new HashMap<>();
        shares.names().forEach(name -> leads.put(name, caption.ledBy(name)));
        Comparator<String> byReach = Comparator.<String>comparingInt(
                        name -> requireNonNull(leads.get(name)).size())
                .thenComparingDouble(name -> caption.ids.stream()
                        .mapToDouble(id -> shares.people(id, name))
                        .sum());
        return shares.names().stream()
                .sorted(byReach.reversed())
                .limit(MOST_VARIANTS)
                .map(name -> caption.sentence(name, requireNonNull(leads.get(name))))
                .collect(Collectors.joining(" "));
    }

    private List<String> ledBy(String name) {
        AreaValues chance = shares.leadProbability(name);
        return ids.stream()
                .filter(id -> chance.get(id) >= VariantLayer.sure(shares))
                .toList();
    }

    private String sentence(String name, List<String> led) {
        String form = Prose.quoted(name);
        if (led.size() == ids.size()) {
            return form + " clearly leads in every area with an estimate.";
        }
        if (!led.isEmpty()) {
            return form + " clearly leads in " + Text.count(led.size(), "area")
                    + best(led, name, id -> shares.people(id, name))
                            .map(id -> (led.size() == 1 ? ", namely " : ", such as ") + draft.nameOf(id))
                            .orElse("")
                    + ".";
        }
        return form + " has no clear lead anywhere"
                + best(ids, name, id -> shares.interval(id, name).low())
                        .map(id -> ", but reaches about "
                                + Prose.percent(shares.interval(id, name).estimate()) + " in " + draft.nameOf(id))
                        .orElse("")
                + ".";
    }

    /** A place is named only if enough people use the variant there, so that it points to nobody. */
    private Optional<String> best(List<String> among, String name, ToDoubleFunction<String> score) {
        return among.stream()
                .filter(id -> shares.people(id, name) >= draft.source.fewest)
                .max(Comparator.comparingDouble(score));
    }
}
