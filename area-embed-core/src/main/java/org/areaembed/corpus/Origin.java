package org.areaembed.corpus;

import java.io.Serializable;
import java.util.Map;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.counting.Concentration;
import org.areaembed.internal.counting.Ledger;
import org.areaembed.internal.placing.RowAccount;
import org.jspecify.annotations.Nullable;

/**
 * What a corpus knows of the posts behind its counts.
 *
 * @param concentration absent if any posts came from a file of format version 1
 * @param ledger absent if the corpus cannot be merged
 * @param isAltered whether the counts were shuffled, resampled or moved home since
 */
record Origin(
        RowAccount account,
        @Nullable Map<Concentration, Double> concentration,
        @Nullable Ledger ledger,
        boolean isAltered)
        implements Serializable {

    Origin altered() {
        return new Origin(account, concentration, null, true);
    }

    Ledger requireLedger() {
        if (ledger == null) {
            throw new AreaEmbedException(
                    "This corpus cannot be merged: save(file) keeps neither rare words nor any trace of who wrote what, so the sums would be wrong. Save the parts with saveForMerging(file).");
        }
        return ledger;
    }
}
