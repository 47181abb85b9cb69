package org.areaembed.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.format.BinaryWriter;
import org.areaembed.internal.tokens.Folding;
import org.areaembed.internal.tokens.Placeholders;
import org.areaembed.internal.tokens.SavedSettings;
import org.areaembed.internal.tokens.Spelling;
import org.areaembed.internal.tokens.WordScanner;
import org.areaembed.internal.wording.Check;
import org.areaembed.settings.Settings;
import org.jspecify.annotations.Nullable;

/**
 * A tokenizer for transcriptions. A word is a run of letters, digits and combining accents, which an apostrophe, an
 * underscore or a colon of length may join. Punctuation, marks such as # and *, broken-off words such as "s-", handles and
 * links are left out. E-mail addresses, phone numbers and other long ids become {@code <email>}, {@code <phone>} and {@code
 * <id>}, which are never cut into pieces. Words are lower-cased and in Unicode form NFC. Immutable and safe to share between threads.
 *
 * <pre>{@code
 * List<String> trigrams = Tokenizer.words().keepingCase().characterNgrams(3).tokenize("talosa on");
 * }</pre>
 */
public final class WordTokenizer extends Settings<WordTokenizer> implements Tokenizer {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_NGRAM = 9;
    static final WordTokenizer DEFAULT = new WordTokenizer();

    static {
        Insides.declare(WordTokenizer.class, SavedSettings.class, tokenizer -> tokenizer::writeSettings);
    }

    private boolean keepsCase;
    private boolean foldsAccents;

    /** Zero for whole words. */
    private int characters;

    private int words = 1;
    private @Nullable MorfessorModel morphs;

    private WordTokenizer() {}

    /** {@return a copy that does not lower-case, for transcriptions in which a capital is a sound of its own} */
    public WordTokenizer keepingCase() {
        return with(copy -> copy.keepsCase = true);
    }

    /** {@return a copy that takes every accent off Latin, Greek and Cyrillic letters, those of ä and å too} */
    public WordTokenizer foldingAccents() {
        return with(copy -> copy.foldsAccents = true);
    }

    /**
     * Gives runs of characters within each word, with _ for its two ends. A word too short for one stays whole.
     *
     * @param length the characters in a run, from 1 to 9
     * @return a copy with these units in place of any others
     * @throws IllegalArgumentException if the length is out of range
     */
    public WordTokenizer characterNgrams(int length) {
        return units(Check.range("length", length, 1, LONGEST_NGRAM), 1, null);
    }

    /**
     * Gives runs of words, with a space between them.
     *
     * @param length the words in a run, from 1 to 9
     * @return a copy with these units in place of any others
     * @throws IllegalArgumentException if the length is out of range
     */
    public WordTokenizer wordNgrams(int length) {
        return units(0, Check.range("length", length, 1, LONGEST_NGRAM), null);
    }

    /**
     * Gives the morphs of each word. A saved corpus or model does not hold the Morfessor model, so save that too.
     *
     * @param model segments the words
     * @return a copy with these units in place of any others
     */
    public WordTokenizer segmentedBy(MorfessorModel model) {
        return units(0, 1, model);
    }

    @Override
    public List<String> tokenize(String text) {
        List<String> tokens = new ArrayList<>();
        forEachToken(text, (whole, start, end) -> tokens.add(whole.substring(start, end)));
        return tokens;
    }

    @Override
    public void forEachToken(String text, Sink sink) {
        List<String> all = WordScanner.wordsOf(spelled(text));
        for (int index = 0; index + words <= all.size(); index++) {
            String unit = words == 1 ? all.get(index) : String.join(" ", all.subList(index, index + words));
            if (Placeholders.contains(unit)) {
                sink.accept(unit, 0, unit.length());
            } else if (characters > 0) {
                WordScanner.cut(unit, characters, sink::accept);
            } else {
                (morphs == null ? List.of(unit) : morphs.segment(unit))
                        .forEach(token -> sink.accept(token, 0, token.length()));
            }
        }
    }

    /** A piece of a word is looked up as it is typed. */
    @Override
    public String normalize(String word) {
        return characters > 0 || morphs != null
                ? spelled(word)
                : Placeholders.refuseFor(word, Tokenizer.super.normalize(word));
    }

    @Override
    public boolean keepsWordsWhole() {
        return characters == 0 && words == 1 && morphs == null;
    }

    /** {@return the calls that make this tokenizer, with a fingerprint in place of a Morfessor model} */
    @Override
    public String description() {
        return "Tokenizer.words()" + (keepsCase ? ".keepingCase()" : "") + (foldsAccents ? ".foldingAccents()" : "")
                + (characters > 0 ? ".characterNgrams(" + characters + ")" : "")
                + (words > 1 ? ".wordNgrams(" + words + ")" : "")
                + (morphs == null ? "" : ".segmentedBy(" + morphs.fingerprint() + ")");
    }

    @Override
    public String toString() {
        return description();
    }

    private WordTokenizer units(int characters, int words, @Nullable MorfessorModel morphs) {
        return with(copy -> {
            copy.characters = characters;
            copy.words = words;
            copy.morphs = morphs;
        });
    }

    private void writeSettings(BinaryWriter out) {
        out.putInt(morphs == null ? SavedSettings.WORDS : SavedSettings.OTHER);
        if (morphs == null) {
            List.of(keepsCase, foldsAccents).forEach(out::putBoolean);
            List.of(characters, words).forEach(out::putInt);
        }
    }

    private String spelled(String text) {
        String clean = Spelling.clean(text);
        String cased = keepsCase ? clean : clean.replace('İ', 'i').toLowerCase(Locale.ROOT);
        return foldsAccents ? Folding.withoutAccents(cased) : cased;
    }
}
