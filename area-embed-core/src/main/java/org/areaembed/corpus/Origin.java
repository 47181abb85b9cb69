package org.areaembed.corpus;

import java.io.Serializable;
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
        @Nullable Concentration concentration,
        @Nullable Ledger ledger,
        boolean isAltered) implements Serializable {
    Origin(RowAccount account, @Nullable Concentration concentration, @Nullable Ledger ledger) {
        this(account, concentration, ledger, false);
    }

    Origin altered() {
        return new Origin(account, concentration, null, true);
    }
}
