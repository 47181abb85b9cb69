package org.areaembed.usage;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.areaembed.internal.wording.Text;
import org.areaembed.text.Tokenizer;

/**
 * A lexicon that puts words and phrases into classes. A word that ends in {@code *} matches any ending. Immutable and safe to
 * share between threads.
 *
 * <pre>{@code
 * WordClasses themes = WordClasses.of("themes", Map.of("food", List.of("supper*", "ice cream")));
 * Map<String, Integer> counts = themes.count("Suppers by the river");
 * }</pre>
 */
public final class WordClasses {
    static final Pattern INNER_STAR = Pattern.compile("\\*\\p{L}");

    private final String name;
    private final List<String> classes;

    /** The positions of each entry's classes. */
    final Map<String, BitSet> entries = new LinkedHashMap<>();

    private final int size;
    private final int entriesLeftOut;

    WordClasses(String name, Map<String, ? extends Collection<String>> entriesByClass, int entriesLeftOut) {
        this.name = name;
        this.classes = List.copyOf(entriesByClass.keySet());

        int position = 0;
        for (Collection<String> members : entriesByClass.values()) {
            for (String member : members) {
                if (INNER_STAR.matcher(member).find()) {
                    throw new IllegalArgumentException("A * can only end a word, but the lexicon " + Text.quote(name)
                            + " has " + Text.quote(member));
                }
                entries.computeIfAbsent(member, key -> new BitSet()).set(position);
            }
            position++;
        }
        // The others stay at hand, since another tokenizer may be able to match them.
        size = (int) entries.keySet().stream()
                .filter(entry -> !EntryPart.of(entry, Tokenizer.social()).isEmpty())
                .count();
        this.entriesLeftOut = entriesLeftOut + entries.size() - size;
    }

    /**
     * Reads a lexicon in UTF-8, by the end of its name: {@code .dic} (LIWC), {@code .tsv} (Empath: a class and its words on each
     * line), {@code .tff} (MPQA), {@code .txt} (the words of one class), or a folder of {@code .txt} files (WordNet-Affect).
     *
     * @param fileOrFolder perhaps compressed with gzip
     * @return the lexicon, named after the file
     * @throws org.areaembed.AreaEmbedException if it cannot be read, has no words, or a line does not fit the format
     */
    public static WordClasses read(Path fileOrFolder) {
        return read(fileOrFolder, StandardCharsets.UTF_8);
    }

    /**
     * Reads a lexicon as {@link #read(Path)} does, in another encoding.
     *
     * @param fileOrFolder perhaps compressed with gzip
     * @param charset the encoding
     * @return the lexicon, named after the file
     * @throws org.areaembed.AreaEmbedException if it cannot be read, has no words, or a line does not fit the format
     */
    public static WordClasses read(Path fileOrFolder, Charset charset) {
        return WordClassFiles.read(fileOrFolder, charset);
    }

    /**
     * Makes a lexicon of your own.
     *
     * @param name what results call it
     * @param entriesByClass the words and phrases of each class
     * @return the lexicon, with its classes in the order of their names
     * @throws IllegalArgumentException if it has no entries, or one has a * before letters
     */
    public static WordClasses of(String name, Map<String, ? extends Collection<String>> entriesByClass) {
        if (entriesByClass.values().stream().allMatch(Collection::isEmpty)) {
            throw new IllegalArgumentException("The lexicon " + Text.quote(name) + " has no entries");
        }
        return new WordClasses(name, new TreeMap<>(entriesByClass), 0);
    }

    /** {@return what results call the lexicon} */
    public String name() {
        return name;
    }

    /** {@return the names of the classes} */
    public List<String> classes() {
        return classes;
    }

    /** {@return the number of different entries, without those that are left out} */
    public int size() {
        return size;
    }

    /**
     * {@return how many entries are left out} They have a condition, stars that hide letters as in "bull****", or a sign that
     * {@link Tokenizer#social()} drops, as in "a+".
     */
    public int entriesLeftOut() {
        return entriesLeftOut;
    }

    /**
     * {@return how many words of a text are in each class, without the classes that have none}
     *
     * @param text split by {@link Tokenizer#social()}, and matched without lemmas
     */
    public Map<String, Integer> count(String text) {
        List<String> tokens = Tokenizer.social().tokenize(text);
        double[] counts = new ClassMatcher(
                        this, new Vocabulary(tokens, Lemmatizer.none(), Set.of()), Tokenizer.social())
                .count(IntStream.range(0, tokens.size()).toArray(), 0, tokens.size(), -1);
        Map<String, Integer> found = new LinkedHashMap<>();
        IntStream.range(0, classes.size())
                .filter(position -> counts[position] > 0)
                .forEach(position -> found.put(classes.get(position), (int) counts[position]));
        return Collections.unmodifiableMap(found);
    }

    @Override
    public String toString() {
        return name + ": " + Text.whole(size()) + " words and phrases in " + Text.whole(classes.size()) + " classes ("
                + Text.some(classes) + ")"
                + (entriesLeftOut == 0
                        ? ""
                        : "; left out, for a condition or for signs that cannot be matched: " + entriesLeftOut);
    }
}
