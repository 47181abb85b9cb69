package org.areaembed.corpus;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What a corpus knows of the posts behind its counts.
 *
 * @param concentration absent if any posts came from a file of format version 1
 * @param ledger absent if the corpus cannot be merged
 */
record Origin(
        RowAccount account,
        @Nullable Concentration concentration,
        @Nullable Ledger ledger) implements Serializable {
    Origin withoutLedger() {
        return new Origin(account, concentration, null);
    }
}
