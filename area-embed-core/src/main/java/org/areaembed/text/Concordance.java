package org.areaembed.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.wording.Text;

/** A word among the tokens around it, for checking what it means. It shows post text, and is never saved. */
public final class Concordance {
    private static final int CONTEXT_TOKENS = 6;

    /** One use, with its line in the source. */
    public record Line(long line, String before, String word, String after) {}

    private final String word;
    private final int wanted;
    private final List<Line> lines = new ArrayList<>();
    private long uses;

    private Concordance(String word, int wanted) {
        this.word = word;
        this.wanted = wanted;
    }

    static Concordance find(Posts posts, String word, int wanted, Tokenizer tokenizer) {
        Concordance result = new Concordance(tokenizer.normalize(word), wanted);
        Rng random = new Rng(0, 0);
        posts.scan((post, line) -> result.sample(tokenizer.tokenize(post.text()), line, random));
        result.lines.sort(Comparator.comparingLong(Line::line));
        return result;
    }

    /** Reservoir sampling: files are often sorted by author or date, so the first uses would mislead. */
    private void sample(List<String> tokens, long line, Rng random) {
        for (int i = 0; i < tokens.size(); i++) {
            if (!tokens.get(i).equals(word)) {
                continue;
            }
            uses++;
            long slot = uses <= wanted ? uses - 1 : (long) (random.nextDouble() * uses);
            if (slot < wanted) {
                String before = String.join(" ", tokens.subList(Math.max(0, i - CONTEXT_TOKENS), i));
                String after = String.join(" ", tokens.subList(i + 1, Math.min(tokens.size(), i + 1 + CONTEXT_TOKENS)));
                Line use = new Line(line, before, word, after);
                if (slot == lines.size()) {
                    lines.add(use);
                } else {
                    lines.set((int) slot, use);
                }
            }
        }
    }

    /** All uses in the source, shown or not. */
    public long uses() {
        return uses;
    }

    public List<Line> lines() {
        return List.copyOf(lines);
    }

    @Override
    public String toString() {
        List<List<String>> rows = lines.stream()
                .map(use -> List.of("line " + use.line, use.before, use.word, use.after))
                .toList();
        return (Text.quote(word) + ": " + Text.count(uses, "use") + ", " + lines.size() + " shown\n"
                        + Text.table("lrll", rows))
                .strip();
    }
}
