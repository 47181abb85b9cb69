package org.areaembed.shares;

import java.util.List;
import org.areaembed.corpus.VariantUses;
import org.areaembed.internal.threads.Workers;
import org.areaembed.result.Provenance;

/** The fits of one variable through a series. Each variant is fitted against all the others together. Immutable. */
final class VariableHistory {
    final SeriesUses uses;
    final Series series;
    final Provenance provenance;

    /** In the set's order. */
    final List<VariantHistory> variants;

    final List<Shares> shares;

    VariableHistory(SeriesUses uses, Provenance provenance) {
        this.uses = uses;
        this.provenance = provenance;
        series = uses.series;
        int[] byName = uses.byName;
        VariantHistory[] fits = new VariantHistory[byName.length];
        Workers.runAll(
                fits.length == 2 ? 1 : fits.length, rank -> fits[byName[rank]] = VariantHistory.of(uses, byName[rank]));
        if (fits.length == 2) {
            fits[byName[1]] = fits[byName[0]].reversed();
        }
        variants = List.of(fits);
        Shares[] byPeriod = new Shares[series.size()];
        Workers.runAll(byPeriod.length, period -> byPeriod[period] = sharesIn(period));
        shares = List.of(byPeriod);
    }

    int positionOf(String name) {
        return shares.get(0).positionOf(name);
    }

    VariantHistory of(String name) {
        return variants.get(positionOf(name));
    }

    private Shares sharesIn(int period) {
        Estimator estimator = series.estimators.get(period);
        VariantUses own = uses.byPeriod.get(period);
        List<Estimator.Choice> choices =
                variants.stream().map(variant -> variant.choiceIn(period)).toList();
        return new Shares(
                uses.set,
                own,
                new VariableFit(own, estimator, choices, uses.coveredIn(period)),
                estimator,
                provenance.then("in(" + series.names.get(period) + ")"));
    }
}
