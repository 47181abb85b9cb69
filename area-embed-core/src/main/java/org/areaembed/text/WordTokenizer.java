package org.areaembed.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.format.BinaryWriter;
import org.areaembed.internal.tokens.Elisions;
import org.areaembed.internal.tokens.Folding;
import org.areaembed.internal.tokens.Notation;
import org.areaembed.internal.tokens.Phrases;
import org.areaembed.internal.tokens.Placeholders;
import org.areaembed.internal.tokens.SavedSettings;
import org.areaembed.internal.tokens.Spelling;
import org.areaembed.internal.tokens.Steps;
import org.areaembed.internal.tokens.WordScanner;
import org.areaembed.internal.wording.Check;
import org.areaembed.settings.Settings;
import org.jspecify.annotations.Nullable;

/**
 * A tokenizer for transcriptions. A word is a run of letters, digits, combining accents and the signs of the IPA, which an
 * apostrophe, an underscore, a colon of length or a syllable dot may join. Punctuation, marks such as # and *, broken-off words such as "s-", handles and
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
        Insides.declare(WordTokenizer.class, SavedSettings.class, WordTokenizer::savedSettings);
    }

    private boolean keepsCase;
    private boolean foldsAccents;
    private boolean splitsElisions;
    private Notation notation = Notation.USUAL;
    private Steps steps = Steps.NONE;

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
     * {@return a copy for texts that are wholly in SAMPA or X-SAMPA} It keeps case, and takes all their signs for parts of words,
     * even a quotation mark or an at sign at a word's start. A handle is then counted as a word. Links, e-mail addresses and
     * ids are still taken out.
     */
    public WordTokenizer readingSampa() {
        return keepingCase().with(copy -> copy.notation = Notation.SAMPA);
    }

    /**
     * {@return a copy that counts "l'aigua" as "l'" and "aigua"} It knows the elided articles, pronouns and conjunctions of
     * French, Italian and Catalan. Words such as "aujourd'hui" and "don't" stay whole.
     */
    public WordTokenizer splittingElisions() {
        return with(copy -> copy.splitsElisions = true);
    }

    /**
     * Changes each text before it is split, and each word that you ask a corpus for. Handles, links, addresses and ids are
     * taken out first, and the step gets the stretches between the placeholders one by one. A saved file holds the step's
     * name but not its code, so give this tokenizer to {@code load}.
     *
     * @param name what the {@link #description()} calls the step
     * @param step such as {@code text -> text.replace("ß", "ss")}
     * @return a copy with this step after those of its kind that it has
     * @throws IllegalArgumentException if the name is blank, or has a quotation mark or a line break
     */
    public WordTokenizer mappingText(String name, Step step) {
        return with(copy -> copy.steps = steps.onText(name, step));
    }

    /**
     * Changes each word before it is cut into n-grams or morphs, and is recorded as {@link #mappingText} is. The step gets no placeholder.
     *
     * @param name what the {@link #description()} calls the step
     * @param step gives the token to count, or an empty string to drop it
     * @return a copy with this step after those of its kind that it has
     * @throws IllegalArgumentException if the name is blank, or has a quotation mark or a line break
     */
    public WordTokenizer mappingEachToken(String name, Step step) {
        return with(copy -> copy.steps = steps.onEachToken(name, step));
    }

    /**
     * Changes the list of each text's tokens, at the same point as {@link #mappingEachToken}. The list holds the
     * placeholders too.
     *
     * @param name what the {@link #description()} calls the step
     * @param step may drop, add, join or change tokens
     * @return a copy with this step after those of its kind that it has
     * @throws IllegalArgumentException if the name is blank, or has a quotation mark or a line break
     */
    public WordTokenizer mappingTokens(String name, ListStep step) {
        return with(copy -> copy.steps = steps.onTokens(name, step));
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
        List<String> all = wordsOf(text);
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
        if (characters > 0 || morphs != null) {
            return folded(Spelling.clean(steps.prepare(word, piece -> piece)));
        }
        return splitsElisions && Elisions.isElided(word)
                ? Elisions.tokenOf(word, this::tokenize)
                : Placeholders.refuseFor(word, Tokenizer.super.normalize(word));
    }

    @Override
    public boolean keepsWordsWhole() {
        return characters == 0 && words == 1 && morphs == null;
    }

    /** {@return the calls that make this tokenizer, with a fingerprint in place of a Morfessor model or a step's code} */
    @Override
    public String description() {
        return "Tokenizer.words()" + (keepsCase ? ".keepingCase()" : "") + (foldsAccents ? ".foldingAccents()" : "")
                + (notation == Notation.SAMPA ? ".readingSampa()" : "") + (splitsElisions ? ".splittingElisions()" : "")
                + steps.description() + (characters > 0 ? ".characterNgrams(" + characters + ")" : "")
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

    private SavedSettings savedSettings() {
        return new SavedSettings(
                morphs == null && steps.isEmpty() ? this::writeSettings : null,
                notation == Notation.EARLIER,
                () -> with(copy -> copy.notation = Notation.EARLIER));
    }

    private void writeSettings(BinaryWriter out) {
        out.putInt(SavedSettings.WORDS);
        List.of(keepsCase, foldsAccents, notation == Notation.SAMPA, splitsElisions)
                .forEach(out::putBoolean);
        List.of(characters, words).forEach(out::putInt);
    }

    private List<String> wordsOf(String text) {
        UnaryOperator<String> mask = clean -> WordScanner.masked(clean, notation);
        List<String> found =
                WordScanner.wordsOf(Spelling.clean(steps.prepare(text, mask)), notation, this::folded, splitsElisions);
        return steps.finish(new Phrases.Run(found, new BitSet()), mask).words();
    }

    private String folded(String clean) {
        String cased = keepsCase ? clean : Folding.lowerCase(clean.replace('İ', 'i'), Locale.ROOT);
        return foldsAccents ? Folding.withoutAccents(cased) : cased;
    }
}
