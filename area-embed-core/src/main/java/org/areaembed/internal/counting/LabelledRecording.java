package org.areaembed.internal.counting;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.areaembed.internal.placing.Placing;
import org.areaembed.internal.placing.RowAccount;
import org.areaembed.text.Post;
import org.areaembed.text.Tokenizer;

/**
 * A recording whose posts have labels. It is split only afterwards, so the posts are tokenized once into one table of words, and
 * the periods can be chosen when all dates are known.
 *
 * @param labels for each part of the ledger
 */
public record LabelledRecording<K>(Recording all, List<Labels<K>> labels) {
    public static <K> LabelledRecording<K> of(
            Placing placing, Tokenizer tokenizer, boolean marksCopies, Function<? super Post, K> labelOf) {
        Labels.Writer<K> labels = new Labels.Writer<>(labelOf);
        Recording all = Recording.of(placing, tokenizer, new PostRecorder(tokenizer, marksCopies), false, labels::add);
        return new LabelledRecording<>(all, List.of(labels.finish()));
    }

    public Map<K, Long> postsByLabel() {
        Map<K, Long> posts = new HashMap<>();
        for (Labels<K> part : labels) {
            for (int label = 0; label < part.values().size(); label++) {
                posts.merge(part.values().get(label), part.accounts().get(label).kept(), Long::sum);
            }
        }
        return posts;
    }

    /** Deals the posts into piles, and returns what makes the recording of a pile. Several threads may call that at once. */
    public IntFunction<Recording> split(int piles, ToIntFunction<K> pileOfLabel) {
        List<LedgerSplit> parts = new ArrayList<>();
        List<List<RowAccount>> accounts = IntStream.range(0, piles)
                .<List<RowAccount>>mapToObj(pile -> new ArrayList<>())
                .toList();
        for (int part = 0; part < labels.size(); part++) {
            Labels<K> own = labels.get(part);
            int[] dealt = own.values().stream().mapToInt(pileOfLabel).toArray();
            parts.add(new LedgerSplit(all.ledger().parts().get(part), own.ofPost(), dealt, piles));
            for (int label = 0; label < dealt.length; label++) {
                accounts.get(dealt[label]).add(own.accounts().get(label));
            }
        }
        return pile -> all.with(
                new Ledger(parts.stream().map(part -> part.pile(pile)).toList(), true),
                all.account().narrowedTo(accounts.get(pile)));
    }
}
