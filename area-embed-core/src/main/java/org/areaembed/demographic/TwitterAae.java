package org.areaembed.demographic;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.io.InputFile;
import org.areaembed.internal.io.Lines;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.text.Tokenizer;

/** The files and the tokens of the model that Blodgett, Green and O'Connor published. */
final class TwitterAae implements Tokenizer {
    private static final long serialVersionUID = 1;

    static final List<String> GROUPS = List.of("African-American", "Hispanic", "Asian", "White");

    /** Its vocabulary has punctuation and stretched words, which the library's own tokenizers drop or shorten. */
    private static final Pattern TOKEN = Pattern.compile(
            "https?://\\S++|[@#][\\w]++|<3++|[:;=][-']?[()\\[\\]DPpOo/|*]++(?![\\p{L}\\p{N}])|-_++-|\\^_*+\\^"
                    + "|\\d++(?:[.,:]\\d++){1,5}|[\\p{L}\\p{N}\\p{M}_]++(?:['’/-][\\p{L}\\p{N}\\p{M}_]++){0,9}|[.?!,…]++|\\S",
            Pattern.UNICODE_CHARACTER_CLASS);

    private static final Pattern VOCABULARY_LINE = Pattern.compile(" *+-?[\\d.]++ *+\\t *+([^\\t ]*+)[\\t ]*+");

    static DemographicModel read(Path vocabularyFile, Path countFile) {
        List<String> words = lines(vocabularyFile, line -> {
            Matcher entry = VOCABULARY_LINE.matcher(line);
            if (!entry.matches()) {
                throw new IllegalArgumentException("needs a frequency, a tab and a word");
            }
            return entry.group(1);
        });
        List<double[]> counts = lines(countFile, line -> {
            double[] row = Stream.of(line.strip().split("[ \\t]+"))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            Check.range("the number of its counts", row.length, GROUPS.size(), GROUPS.size());
            return row;
        });
        if (words.size() != counts.size() || words.isEmpty()) {
            throw new AreaEmbedException(vocabularyFile + " has " + Text.count(words.size(), "word") + ", but "
                    + countFile + " has counts for " + Text.whole(counts.size()) + ".");
        }
        double[] flat = counts.stream().flatMapToDouble(Arrays::stream).toArray();
        // The last row stands for all other words.
        List<String> known = List.copyOf(words.subList(
                0, words.size() - (words.get(words.size() - 1).equals("OOV") ? 1 : 0)));
        Provenance provenance =
                Provenance.of("The published TwitterAAE model", Hashes.fingerprint(out -> out.putDoubles(flat)));
        try {
            GroupWords counted = new GroupWords(known, flat, GROUPS.size(), true);
            return new DemographicModel(GROUPS, counted, new TwitterAae(), 1, provenance);
        } catch (IllegalArgumentException e) {
            throw new AreaEmbedException("Cannot read " + countFile + ": " + e.getMessage(), e);
        }
    }

    @Override
    public List<String> tokenize(String text) {
        String decoded = text.indexOf('&') < 0 ? text : StringEscapeUtils.unescapeHtml4(text);
        return TOKEN.matcher(decoded).results().map(MatchResult::group).toList();
    }

    /** One code point at a time, as the authors' Python did, so that a dotted capital I becomes a plain i. */
    @Override
    public String normalize(String word) {
        String lower = word.toLowerCase(Locale.ROOT);
        return lower.length() == word.length() && word.indexOf('Σ') < 0
                ? lower
                : word.codePoints()
                        .map(Character::toLowerCase)
                        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                        .toString();
    }

    @Override
    public String description() {
        return "TwitterAAE tokens";
    }

    private static <T> List<T> lines(Path file, Function<String, T> parse) {
        return InputFile.read(file, text -> {
            List<T> parsed = new ArrayList<>();
            Lines lines = new Lines(text, 100_000);
            try {
                for (String line = lines.next(); line != null; line = lines.next()) {
                    if (!line.isBlank()) {
                        parsed.add(parse.apply(line));
                    }
                }
            } catch (IllegalArgumentException e) {
                throw new IOException(
                        "line " + lines.number() + " is not as in TwitterAAE's files (" + e.getMessage()
                                + "). Give the vocabulary first, and then the counts.",
                        e);
            }
            return parsed;
        });
    }
}
