package org.areaembed.atlas;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.areaembed.corpus.Corpora;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.VariantSet;
import org.areaembed.shares.Changes;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.areaembed.variants.VariantFinder;

/** Finds variants of which one replaces another over time. The search by place misses them if they do so everywhere. */
final class Replacements {
    private static final String HALF = "half of the time";

    private Replacements() {}

    /** Only words that have passed the search for change are kept, so this second search adds no false change. */
    static List<VariantSet> among(Changes words, Corpora periods, Posts posts, Study.Plan plan) {
        Set<String> rose = Set.copyOf(words.rose());
        Set<String> fell = Set.copyOf(words.fell());
        if (rose.isEmpty() || fell.isEmpty()) {
            return List.of();
        }
        LocalDate middle = middleOf(periods);
        Posts halved = posts.filter("no date", post -> post.date().isPresent()).map(post -> inHalf(post, middle));
        return VariantFinder.create()
                .tokenizer(plan.tokenizer())
                .find(plan.areas().place(halved), HALF)
                .variants()
                .stream()
                .map(set -> set.forms().stream()
                        .filter(form -> rose.contains(form) || fell.contains(form))
                        .toList())
                .filter(forms -> forms.stream().anyMatch(rose::contains)
                        && forms.stream().anyMatch(fell::contains))
                .map(forms -> VariantSet.of(forms.toArray(String[]::new)))
                .toList();
    }

    /** The search leaves out anyone who is in both of its groups, so each half of a person stands alone. */
    private static Post inHalf(Post post, LocalDate middle) {
        String half = post.date().orElseThrow().isBefore(middle) ? "early" : "late";
        return post.with(HALF, half)
                .by(post.author().map(author -> half + " " + author).orElse(""));
    }

    /** The start of the period that divides the posts most evenly. */
    private static LocalDate middleOf(Corpora periods) {
        List<String> names = periods.names();
        long[] upTo = periods.list().stream().mapToLong(Corpus::postCount).toArray();
        for (int period = 1; period < upTo.length; period++) {
            upTo[period] += upTo[period - 1];
        }
        int lastEarly = IntStream.range(0, names.size() - 1)
                .boxed()
                .min(Comparator.comparingLong(period -> Math.abs(2 * upTo[period] - upTo[names.size() - 1])))
                .orElseThrow();
        return periods.end(names.get(lastEarly)).orElseThrow();
    }
}
