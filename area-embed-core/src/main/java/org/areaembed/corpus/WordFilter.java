package org.areaembed.corpus;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.forms.FormSyntax;
import org.areaembed.internal.forms.Term;
import org.areaembed.internal.io.InputFile;
import org.areaembed.internal.io.Tables;
import org.areaembed.internal.tokens.Folding;
import org.areaembed.internal.wording.Text;
import org.areaembed.settings.Settings;

/**
 * Leaves given words out of word lists; {@link #test} is true for a word that stays. Letter case does not matter.
 * In place names, accents and punctuation do not either, so "Zürich" also removes zurich and #zürich. Immutable.
 *
 * <pre>{@code
 * WordFilter wanted = WordFilter.create().withoutPlaceNames(List.of("San Antonio", "Hope")).keeping("hope");
 * Ranking words = corpus.characteristicWords(corpus.ids().subList(0, 5), 10, wanted);
 * }</pre>
 */
public final class WordFilter extends Settings<WordFilter> implements Predicate<String> {
    private static final Pattern NAME_COLUMN = Pattern.compile(
            "(?i)(ascii)?name|(city|town|place|municipality|county|state|canton|country)([ _]?(name|ascii))?");

    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s/(),-]+");

    /** Shorter words are mostly common ones, as are the codes IN, OR and ME. */
    private static final int SHORTEST_PART = 3;

    private Set<String> places = Set.of();

    /** Whether each word that was named outright stays. */
    private Map<String, Boolean> stays = Map.of();

    /** The same for wildcards, the latest first. They yield to a word that was named after them. */
    private List<Map.Entry<Term, Boolean>> wildcards = List.of();

    private WordFilter() {}

    /** {@return a filter that leaves nothing out yet} */
    public static WordFilter create() {
        return new WordFilter();
    }

    /**
     * Leaves out some words.
     *
     * @param words in any letter case, or wildcards such as {@code lijep*}
     * @return a copy with this setting
     */
    public WordFilter without(String... words) {
        return without(List.of(words));
    }

    /**
     * Leaves out a collection of words, such as a stop list.
     *
     * @param words in any letter case, or wildcards such as {@code lijep*}
     * @return a copy with this setting
     */
    public WordFilter without(Collection<String> words) {
        return deciding(words, false);
    }

    /**
     * Keeps words although they are place names too, as "coke" and "hope" are.
     *
     * @param words in any letter case, or wildcards such as {@code lijep*}
     * @return a copy with this setting
     */
    public WordFilter keeping(String... words) {
        return deciding(List.of(words), true);
    }

    /**
     * Leaves out each name written as one word and, of a name of two words such as "San Antonio", the second.
     *
     * @param names the names of places
     * @return a copy with this setting
     */
    public WordFilter withoutPlaceNames(Collection<String> names) {
        Set<String> more = new HashSet<>(places);
        for (String name : names) {
            String[] words = BETWEEN_WORDS.split(name.replaceFirst("\\(.*", "").strip());
            more.add(key(String.join("", words)));
            more.add(words.length == 2 ? key(words[1]) : "");
        }
        more.removeIf(key -> key.length() < SHORTEST_PART && key.chars().noneMatch(Character::isIdeographic));
        return with(copy -> copy.places = more);
    }

    /**
     * Leaves out the place names in a table's columns named city, town, place, municipality, county, state, canton,
     * country or name.
     *
     * @param gazetteer a delimited file in UTF-8, a workbook, or a zip with one of them
     * @return a copy with this setting
     * @throws AreaEmbedException if the file cannot be read, or has no such column
     */
    public WordFilter withoutPlaceNames(Path gazetteer) {
        return withoutPlaceNames(gazetteer, StandardCharsets.UTF_8);
    }

    /**
     * Leaves out the place names in a table in another encoding, as {@link #withoutPlaceNames(Path)} does.
     *
     * @param gazetteer a delimited file
     * @param charset its encoding
     * @return a copy with this setting
     * @throws AreaEmbedException if the file cannot be read, or has no such column
     */
    public WordFilter withoutPlaceNames(Path gazetteer, Charset charset) {
        ToIntFunction<List<String>> score = header -> nameColumns(header).length;
        return Tables.read(gazetteer, charset, "withoutPlaceNames(file, charset)", score, table -> {
            int[] columns = nameColumns(table.header());
            if (columns.length == 0) {
                throw InputFile.unreadable(
                        gazetteer,
                        "it needs a column of place names, headed name or city. Its first line has: "
                                + Text.some(table.header()) + ".");
            }
            Set<String> names = new HashSet<>();
            for (List<String> row = table.nextWhole(); row != null; row = table.nextWhole()) {
                List<String> inRow = Arrays.stream(columns).mapToObj(row::get).toList();
                if (names.addAll(inRow)) {
                    table.keep(inRow);
                }
            }
            return withoutPlaceNames(names);
        });
    }

    @Override
    public boolean test(String word) {
        String lower = lowerCase(word);
        return stays.getOrDefault(
                lower,
                wildcards.stream()
                        .filter(wildcard -> wildcard.getKey().matches(lower))
                        .map(Map.Entry::getValue)
                        .findFirst()
                        .orElseGet(() -> !places.contains(key(word))));
    }

    @Override
    public String toString() {
        return "Leaves out "
                + Text.count(
                        Collections.frequency(stays.values(), false)
                                + wildcards.stream()
                                        .filter(wildcard -> !wildcard.getValue())
                                        .count(),
                        "word")
                + " and " + Text.count(places.size(), "place name");
    }

    private WordFilter deciding(Collection<String> words, boolean stay) {
        Map<String, Boolean> more = new HashMap<>(stays);
        List<Map.Entry<Term, Boolean>> latestFirst = new ArrayList<>(wildcards);
        for (String word : words) {
            for (Term term : FormSyntax.termsOf(lowerCase(word))) {
                if (term.isWord()) {
                    more.put(term.start(), stay);
                } else {
                    more.keySet().removeIf(term::matches);
                    latestFirst.add(0, Map.entry(term, stay));
                }
            }
        }
        return with(copy -> {
            copy.stays = more;
            copy.wildcards = latestFirst;
        });
    }

    private static String lowerCase(String word) {
        return Folding.lowerCase(word.strip());
    }

    private static int[] nameColumns(List<String> header) {
        return IntStream.range(0, header.size())
                .filter(column -> NAME_COLUMN.matcher(header.get(column)).matches())
                .toArray();
    }

    private static String key(String word) {
        return Folding.wordsOfName(word).collect(Collectors.joining());
    }
}
