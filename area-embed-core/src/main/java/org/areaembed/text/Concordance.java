package org.areaembed.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.forms.FormSyntax;
import org.areaembed.internal.forms.Forms;
import org.areaembed.internal.forms.Rivals;
import org.areaembed.internal.forms.Speller;
import org.areaembed.internal.forms.Splitter;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.tokens.Phrases;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;

/**
 * A random sample of a word's uses among the tokens around them, for checking what the word means. It quotes single posts, so treat
 * its printout as personal data. Immutable and safe to share between threads.
 *
 * <pre>{@code
 * System.out.println(posts.concordance("pop"));
 * }</pre>
 */
public final class Concordance implements Result {
    private static final int CONTEXT_TOKENS = 6;

    /** One use of the word, with the tokens around it. */
    private record Line(long line, String before, String match, String after) {}

    private final String word;
    private final List<Line> lines = new ArrayList<>();
    private final Provenance provenance;
    private long uses;
    private long hashOfTexts;

    Concordance(Posts posts, String typed, int wanted, Tokenizer tokenizer, long seed) {
        Speller speller = new Speller(
                Splitter.of(tokenizer, tokenizer::tokenize), tokenizer::normalize, tokenizer.keepsWordsWhole());
        word = FormSyntax.isUsedIn(typed)
                ? typed.strip()
                : speller.readingsOf(typed).get(0).toString();
        Rivals form = new Rivals(List.of(Forms.of(typed)), speller::readingsOf);
        Rng random = new Rng(seed, 0);
        posts.scan((post, line) -> {
            hashOfTexts = Hashes.mix(hashOfTexts + post.text().hashCode());
            Phrases.Run text = speller.splitter().split(post.text());
            form.usesIn(text).forEach(use -> sample(text.words(), use, line, wanted, random));
        });
        lines.sort(Comparator.comparingLong(Line::line));
        provenance = Provenance.of(
                "concordance(" + word + ", lines=" + wanted + ", " + tokenizer.description() + ", seed=" + seed + ")",
                HexFormat.of().toHexDigits(hashOfTexts));
    }

    /** {@return the token, phrase or pattern that was looked for} */
    public String word() {
        return word;
    }

    /** {@return the number of all uses in the source, shown or not} */
    public long uses() {
        return uses;
    }

    /** {@return the {@code line} and {@code word} of each sampled use, without the context or what a wildcard matched, which one person wrote} */
    @Override
    public Table toTable() {
        return Table.of(lines)
                .whole("line", Line::line)
                .text("word", line -> word)
                .build();
    }

    /** {@return the columns {@code line}, {@code before}, {@code word} and {@code after}, which quote single posts} Each side has up to six tokens, and the rows are in the order of their lines, counted from 1. */
    public Table toTableWithContext() {
        return Table.of(lines)
                .whole("line", Line::line)
                .text("before", Line::before)
                .text("word", Line::match)
                .text("after", Line::after)
                .build();
    }

    @Override
    public Provenance provenance() {
        return provenance;
    }

    @Override
    public String toString() {
        return Text.quote(word) + ": " + Text.count(uses, "use") + ", " + lines.size() + " shown"
                + (lines.isEmpty() ? "" : "\n" + toTableWithContext().toString(lines.size()));
    }

    /** Reservoir sampling: files are often sorted by author or date, so the first uses would mislead. */
    private void sample(List<String> tokens, Rivals.Use use, long line, int wanted, Rng random) {
        uses++;
        long slot = uses <= wanted ? uses - 1 : (long) (random.nextDouble() * uses);
        if (slot < wanted) {
            Line shown = new Line(
                    line,
                    String.join(" ", tokens.subList(Math.max(0, use.start() - CONTEXT_TOKENS), use.start())),
                    String.join(" ", tokens.subList(use.start(), use.end())),
                    String.join(" ", tokens.subList(use.end(), Math.min(tokens.size(), use.end() + CONTEXT_TOKENS))));
            if (slot == lines.size()) {
                lines.add(shown);
            } else {
                lines.set((int) slot, shown);
            }
        }
    }
}
