package org.areaembed.text;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.format.BinaryWriter;
import org.areaembed.internal.forms.FormSyntax;
import org.areaembed.internal.forms.Splitter;
import org.areaembed.internal.tokens.Elisions;
import org.areaembed.internal.tokens.Phrases;
import org.areaembed.internal.tokens.Placeholders;
import org.areaembed.internal.tokens.SavedSettings;
import org.areaembed.internal.tokens.Spelling;
import org.areaembed.internal.tokens.Steps;
import org.areaembed.internal.tokens.TokenScanner;
import org.areaembed.internal.wording.Text;
import org.areaembed.settings.Settings;

/**
 * A tokenizer for social media. Words are lower-cased and in Unicode form NFC; contractions, hashtags, emoticons and
 * emoji stay whole; a letter repeated more than three times is cut to three; HTML entities are decoded; other
 * punctuation is dropped. Mentions, links, e-mail addresses, phone numbers and other long ids become {@code <user>},
 * {@code <url>}, {@code <email>}, {@code <phone>} and {@code <id>}, so that a saved corpus names nobody. Immutable and safe to
 * share between threads.
 *
 * <pre>{@code
 * Corpus counted = areas.collect(posts, Tokenizer.social().phrases("cold pop", "St. Louis"));
 * }</pre>
 */
public final class SocialTokenizer extends Settings<SocialTokenizer> implements Tokenizer {
    private static final long serialVersionUID = 1;
    static final SocialTokenizer DEFAULT = new SocialTokenizer();

    static {
        Insides.declare(SocialTokenizer.class, SavedSettings.class, SocialTokenizer::savedSettings);
        Insides.declare(
                SocialTokenizer.class,
                Splitter.class,
                tokenizer -> text -> tokenizer.phrases.joinKeepingPauses(tokenizer.split(text)));
    }

    private Locale language = Locale.ROOT;
    private boolean keepsCase;
    private boolean keepsMentions;
    private boolean keepsLinks;
    private boolean splitsElisions;
    private boolean hasEarlierRules;
    private Steps steps = Steps.NONE;

    /** As the caller typed them, since a later setting can change how they are split. */
    private List<String> typedPhrases = List.of();

    private Phrases phrases = new Phrases(Stream.of());

    private SocialTokenizer() {}

    /**
     * Lower-cases by a language's rules, as Turkish needs. The JVM's own locale is never used.
     *
     * @param language only its language counts, not its country; by default the rules are those of no language
     * @return a copy with this setting
     */
    public SocialTokenizer language(Locale language) {
        return resplit(copy -> copy.language = Locale.forLanguageTag(language.getLanguage()));
    }

    /** {@return a copy that does not lower-case} */
    public SocialTokenizer keepingCase() {
        return resplit(copy -> copy.keepsCase = true);
    }

    /** {@return a copy that counts each handle as a word, as Rosenfeld and Hinrichs (2023) do} A saved corpus then holds handles. */
    public SocialTokenizer keepingMentions() {
        return resplit(copy -> copy.keepsMentions = true);
    }

    /** {@return a copy that counts each link as a word} A saved corpus then holds links. */
    public SocialTokenizer keepingLinks() {
        return resplit(copy -> copy.keepsLinks = true);
    }

    /**
     * {@return a copy that counts "l'aigua" as "l'" and "aigua"} It knows the elided articles, pronouns and conjunctions of
     * French, Italian and Catalan. Words such as "aujourd'hui" and "don't" stay whole.
     */
    public SocialTokenizer splittingElisions() {
        return resplit(copy -> copy.splitsElisions = true);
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
    public SocialTokenizer mappingText(String name, Step step) {
        return resplit(copy -> copy.steps = steps.onText(name, step));
    }

    /**
     * Changes each token before phrases are joined, and is recorded as {@link #mappingText} is. The step gets no placeholder.
     *
     * @param name what the {@link #description()} calls the step
     * @param step gives the token to count, or an empty string to drop it
     * @return a copy with this step after those of its kind that it has
     * @throws IllegalArgumentException if the name is blank, or has a quotation mark or a line break
     */
    public SocialTokenizer mappingEachToken(String name, Step step) {
        return resplit(copy -> copy.steps = steps.onEachToken(name, step));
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
    public SocialTokenizer mappingTokens(String name, ListStep step) {
        return resplit(copy -> copy.steps = steps.onTokens(name, step));
    }

    /** A phrase spans no punctuation but its own, so "thank you. All good" does not hold "you all". */
    @Override
    public SocialTokenizer phrases(Collection<String> added) {
        return resplit(copy ->
                copy.typedPhrases = Stream.concat(typedPhrases.stream(), FormSyntax.plainPhrases(added).stream())
                        .toList());
    }

    @Override
    public SocialTokenizer phrases(String first, String... more) {
        return (SocialTokenizer) Tokenizer.super.phrases(first, more);
    }

    @Override
    public List<String> phrases() {
        return phrases.list();
    }

    @Override
    public List<String> tokenize(String text) {
        return phrases.join(split(text));
    }

    @Override
    public void forEachToken(String text, Sink sink) {
        if (phrases.list().isEmpty() && steps.isEmpty()) {
            new TokenScanner(Spelling.clean(text), rules(), sink::accept).scan();
        } else {
            Tokenizer.super.forEachToken(text, sink);
        }
    }

    @Override
    public String normalize(String word) {
        return splitsElisions && Elisions.isElided(word)
                ? Elisions.tokenOf(word, this::tokenize)
                : Placeholders.refuseFor(word, Tokenizer.super.normalize(word));
    }

    /** {@return the calls that make this tokenizer, without its phrases, and with a fingerprint in place of a step's code} */
    @Override
    public String description() {
        return "Tokenizer.social()"
                + (language.equals(Locale.ROOT) ? "" : ".language(" + language.toLanguageTag() + ")")
                + (keepsCase ? ".keepingCase()" : "")
                + (keepsMentions ? ".keepingMentions()" : "")
                + (keepsLinks ? ".keepingLinks()" : "") + (splitsElisions ? ".splittingElisions()" : "")
                + steps.description();
    }

    @Override
    public String toString() {
        return description()
                + (phrases().isEmpty() ? "" : " with " + Text.count(phrases().size(), "phrase"));
    }

    private SavedSettings savedSettings() {
        return new SavedSettings(
                steps.isEmpty() ? this::writeSettings : null,
                hasEarlierRules,
                () -> resplit(copy -> copy.hasEarlierRules = true));
    }

    private void writeSettings(BinaryWriter out) {
        out.putInt(SavedSettings.SOCIAL);
        out.putString(language.toLanguageTag());
        List.of(keepsCase, keepsMentions, keepsLinks, splitsElisions).forEach(out::putBoolean);
    }

    private SocialTokenizer resplit(Consumer<SocialTokenizer> change) {
        return with(change.andThen(
                copy -> copy.phrases = new Phrases(copy.typedPhrases.stream().map(copy::split))));
    }

    private Phrases.Run split(String text) {
        TokenScanner.Rules rules = rules();
        UnaryOperator<String> mask = clean -> TokenScanner.masked(clean, rules);
        return steps.finish(new TokenScanner(Spelling.clean(steps.prepare(text, mask)), rules, null).scan(), mask);
    }

    private TokenScanner.Rules rules() {
        return new TokenScanner.Rules(
                keepsCase ? null : language, keepsMentions, keepsLinks, splitsElisions, !hasEarlierRules);
    }
}
