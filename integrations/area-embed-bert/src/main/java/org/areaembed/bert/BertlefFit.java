package org.areaembed.bert;

import org.areaembed.embed.AreaVectors;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;

/**
 * What a {@link Bertlef} training made. Immutable.
 *
 * @param vectors the embedding of each area's token
 * @param losses the same as {@link #toTable()}
 */
public record BertlefFit(AreaVectors vectors, Table losses) implements Result {
    /** {@return a row for each epoch, with the columns epoch (from 1), word_loss and area_loss: the mean cross-entropy in nats} */
    @Override
    public Table toTable() {
        return losses;
    }

    @Override
    public Provenance provenance() {
        return vectors.provenance();
    }

    @Override
    public String toString() {
        return vectors + "\n" + toTable();
    }
}
