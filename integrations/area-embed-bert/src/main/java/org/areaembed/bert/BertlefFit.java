package org.areaembed.bert;

import java.util.List;
import org.areaembed.embed.AreaVectors;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;

/** The vectors of a {@link Bertlef} training, and its loss in each epoch. Immutable. */
public final class BertlefFit implements Result {
    private final AreaVectors vectors;
    private final List<Network.Loss> losses;

    BertlefFit(AreaVectors vectors, List<Network.Loss> losses) {
        this.vectors = vectors;
        this.losses = losses;
    }

    /** {@return the embedding of each area's token} */
    public AreaVectors vectors() {
        return vectors;
    }

    /** {@return a row for each epoch, with the columns epoch (from 1), word_loss and area_loss: the mean cross-entropy in nats} */
    @Override
    public Table toTable() {
        return Table.ofRows(losses.size())
                .whole("epoch", row -> row + 1)
                .number("word_loss", "%.3f", row -> losses.get(row).words())
                .number("area_loss", "%.3f", row -> losses.get(row).areas())
                .build();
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
