package org.areaembed.bert;

import java.util.function.Consumer;
import org.areaembed.Progress;
import org.areaembed.settings.Settings;

/** Everything that a {@link Bertlef} can set. A copy is changed once, before anyone else sees it. */
final class BertlefSettings extends Settings<BertlefSettings> {
    BertlefSettings changed(Consumer<BertlefSettings> change) {
        return with(change);
    }

    int epochs = 3;
    boolean isFrozen;
    int postsPerArea = Integer.MAX_VALUE;
    int piecesPerPost = 64;
    int batchSize = 32;
    double learningRate = 5e-5;
    double areaLearningRate = 3e-3;
    long seed = 1;
    Progress progress = Progress.silent();
}
