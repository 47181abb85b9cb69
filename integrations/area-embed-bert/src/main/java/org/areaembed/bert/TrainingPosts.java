package org.areaembed.bert;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.corpus.AreaCounts;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.PlacedPosts;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.privacy.Privacy;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.wording.Text;
import org.areaembed.text.Tokenizer;

/**
 * The posts that a training reads, as the corpus would split them.
 *
 * @param ids the areas that have one
 */
record TrainingPosts(List<String> ids, List<List<String>> texts) {
    /** The hash of any word that the corpus lacks, as a saved one lacks rare words. */
    private static final long WITHHELD = 1;

    private static final Pattern ACCENT = Pattern.compile("\\p{Mn}");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\p{P}\\p{Punct}\\s]+");

    /** Draws up to {@code cap} posts of each area evenly. Words that were removed from the corpus are gone from them. */
    static TrainingPosts draw(PlacedPosts posts, Corpus corpus, int cap, long seed) {
        if (!posts.graph().hasSameAreas(corpus.graph())) {
            throw new AreaEmbedException("The posts are placed in other areas (" + posts.graph()
                    + ") than the corpus has (" + corpus.graph() + ").");
        }
        if (!corpus.usedTokenizer().map(Tokenizer::keepsWordsWhole).orElse(true)) {
            throw new AreaEmbedException(
                    "BERT reads whole words, but the corpus's tokenizer (" + corpus.tokenizer() + ") cuts them up.");
        }
        List<List<String>> kept = Stream.<List<String>>generate(ArrayList::new)
                .limit(corpus.ids().size())
                .toList();
        int[] usable = new int[kept.size()];
        long[] fingerprints = new long[kept.size()];
        Rng random = new Rng(seed, 0);
        List<String> removed = corpus.removedWords().stream()
                .map(TrainingPosts::asBertSplits)
                .filter(word -> !word.isBlank())
                .toList();
        Set<Long> known =
                corpus.vocabulary().stream().map(TrainingPosts::hashOf).collect(Collectors.toSet());
        Map<String, Boolean> isReadable = new HashMap<>();
        posts.forEach((id, post) -> {
            int area = corpus.graph().indexOf(id);
            List<String> tokens = corpus.tokenize(post.text());
            fingerprints[area] += tokens.stream()
                    .mapToLong(TrainingPosts::hashOf)
                    .map(hash -> known.contains(hash) ? hash : WITHHELD)
                    .sum();
            String text = tokens.stream()
                    .filter(token -> isReadable.computeIfAbsent(
                            token,
                            key -> Privacy.isImpersonal(key)
                                    && removed.stream().noneMatch(asBertSplits(key)::contains)))
                    .collect(Collectors.joining(" "));
            if (!text.isEmpty()) {
                int slot = random.nextInt(++usable[area]);
                if (usable[area] <= cap) {
                    kept.get(area).add(text);
                } else if (slot < cap) {
                    kept.get(area).set(slot, text);
                }
            }
        });
        requireSameWords(corpus, fingerprints);
        int[] areas =
                IntStream.range(0, kept.size()).filter(area -> usable[area] > 0).toArray();
        if (areas.length < 2) {
            throw new AreaEmbedException(
                    "BERTLEF needs posts with words in at least two areas, but " + areas.length + " has any.");
        }
        return new TrainingPosts(
                IntStream.of(areas).mapToObj(corpus.ids()::get).toList(),
                IntStream.of(areas).mapToObj(kept::get).toList());
    }

    /** A control that shuffles or resamples a corpus changes no post, and would otherwise seem to confirm the result. */
    private static void requireSameWords(Corpus corpus, long[] fingerprints) {
        long[] hashes =
                corpus.vocabulary().stream().mapToLong(TrainingPosts::hashOf).toArray();
        for (int area = 0; area < fingerprints.length; area++) {
            String id = corpus.ids().get(area);
            AreaCounts row = corpus.row(id);
            if (IntStream.range(0, row.size())
                                    .mapToLong(cell -> (hashes[row.word(cell)] - WITHHELD) * row.count(cell))
                                    .sum()
                            + WITHHELD * row.tokens()
                    != fingerprints[area]) {
                throw new AreaEmbedException(
                        "The corpus was not counted from these posts: their words differ in area " + Text.quote(id)
                                + ". Use the same filters for both. BERTLEF reads posts, so it cannot train on a shuffled or resampled corpus.");
            }
        }
    }

    /** BERT finds "soda" in "#soda", "Soda's" and "sodá", which are other words to a corpus. */
    private static String asBertSplits(String token) {
        String plain = ACCENT.matcher(Normalizer.normalize(token.toLowerCase(Locale.ROOT), Normalizer.Form.NFD))
                .replaceAll("");
        return " " + BETWEEN_WORDS.matcher(plain).replaceAll(" ").strip() + " ";
    }

    /** As UTF-8, since a corpus counts half an emoji as that would save it. */
    private static long hashOf(String token) {
        return Hashes.mix(Arrays.hashCode(token.getBytes(StandardCharsets.UTF_8)));
    }
}
