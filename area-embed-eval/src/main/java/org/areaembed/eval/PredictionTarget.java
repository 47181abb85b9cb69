package org.areaembed.eval;

import java.util.List;
import org.areaembed.internal.variants.UsableVariants;

/**
 * One thing to predict: a pair's choice or a dialect's terms.
 *
 * @param tokens what must be removed before training
 * @param uses the raw uses of the tokens
 * @param counts by people, each in one area, so that no fold shares a person with another
 * @param sizes each area's trials or exposure; zero where it says nothing
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never handed out.
record PredictionTarget(
        String name,
        String outcome,
        List<String> tokens,
        long uses,
        double[] counts,
        double[] sizes,
        boolean binomial) {

    int areas() {
        return UsableVariants.areasUsing(binomial ? sizes : counts);
    }
}
