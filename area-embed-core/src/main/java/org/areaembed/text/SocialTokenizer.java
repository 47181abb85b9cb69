package org.areaembed.text;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.format.BinaryWriter;
import org.areaembed.internal.forms.FormSyntax;
import org.areaembed.internal.forms.Splitter;
import org.areaembed.internal.tokens.Phrases;
import org.areaembed.internal.tokens.Placeholders;
import org.areaembed.internal.tokens.SavedSettings;
import org.areaembed.internal.tokens.TokenScanner;
import org.areaembed.internal.wording.Text;
import org.areaembed.settings.Settings;
import org.jspecify.annotations.Nullable;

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
        Insides.declare(SocialTokenizer.class, SavedSettings.class, tokenizer -> tokenizer::writeSettings);
        Insides.declare(
                SocialTokenizer.class,
                Splitter.class,
                tokenizer -> text -> tokenizer.phrases.joinKeepingPauses(tokenizer.scan(text, null)));
    }

    private Locale language = Locale.ROOT;
    private boolean keepsCase;
    private boolean keepsMentions;
    private boolean keepsLinks;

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
        return phrases.join(scan(text, null));
    }

    @Override
    public void forEachToken(String text, Sink sink) {
        if (phrases.list().isEmpty()) {
            scan(text, sink::accept);
        } else {
            Tokenizer.super.forEachToken(text, sink);
        }
    }

    @Override
    public String normalize(String word) {
        return Placeholders.refuseFor(word, Tokenizer.super.normalize(word));
    }

    /** {@return the calls that make this tokenizer, without its phrases} */
    @Override
    public String description() {
        return "Tokenizer.social()"
                + (language.equals(Locale.ROOT) ? "" : ".language(" + language.toLanguageTag() + ")")
                + (keepsCase ? ".keepingCase()" : "")
                + (keepsMentions ? ".keepingMentions()" : "")
                + (keepsLinks ? ".keepingLinks()" : "");
    }

    @Override
    public String toString() {
        return description()
                + (phrases().isEmpty() ? "" : " with " + Text.count(phrases().size(), "phrase"));
    }

    private void writeSettings(BinaryWriter out) {
        out.putInt(SavedSettings.SOCIAL);
        out.putString(language.toLanguageTag());
        List.of(keepsCase, keepsMentions, keepsLinks).forEach(out::putBoolean);
    }

    private SocialTokenizer resplit(Consumer<SocialTokenizer> change) {
        return with(change.andThen(copy ->
                copy.phrases = new Phrases(copy.typedPhrases.stream().map(phrase -> copy.scan(phrase, null)))));
    }

    private Phrases.Run scan(String text, TokenScanner.@Nullable Sink sink) {
        return new TokenScanner(text, keepsCase ? null : language, keepsMentions, keepsLinks, sink).tokens();
    }
}
