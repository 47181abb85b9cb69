package org.areaembed.text;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.areaembed.internal.format.BinaryReader;
import org.areaembed.internal.format.BinaryWriter;
import org.areaembed.internal.wording.Text;

/**
 * A tokenizer for social media. Words are lower-cased and in Unicode form NFC; contractions, hashtags, emoticons and
 * emoji stay whole; a letter repeated more than three times is cut to three; HTML entities are decoded; other
 * punctuation is dropped. Mentions, links, e-mail addresses, phone numbers and other long ids become {@code <user>},
 * {@code <url>}, {@code <email>}, {@code <phone>} and {@code <id>}, so that a saved corpus names nobody.
 *
 * <p>Immutable and safe to share between threads.
 */
public final class SocialTokenizer implements Tokenizer {
    private static final long serialVersionUID = 1;

    static final SocialTokenizer DEFAULT = new SocialTokenizer(Locale.ROOT, false, false, false, List.of());

    private final Locale language;
    private final boolean keepsCase;
    private final boolean keepsMentions;
    private final boolean keepsLinks;
    /** As the caller typed them, since a later setting can change how they are split. */
    private final List<String> typedPhrases;

    private final Phrases phrases;

    SocialTokenizer(
            Locale language, boolean keepsCase, boolean keepsMentions, boolean keepsLinks, List<String> typedPhrases) {
        this.language = language;
        this.keepsCase = keepsCase;
        this.keepsMentions = keepsMentions;
        this.keepsLinks = keepsLinks;
        this.typedPhrases = typedPhrases;
        this.phrases = new Phrases(typedPhrases.stream().map(this::scan).toList());
    }

    /** Lower-cases by this language's rules, as Turkish needs. The JVM's own locale is never used. */
    public SocialTokenizer language(Locale language) {
        return new SocialTokenizer(
                Locale.forLanguageTag(language.getLanguage()), keepsCase, keepsMentions, keepsLinks, typedPhrases);
    }

    public SocialTokenizer keepingCase() {
        return new SocialTokenizer(language, true, keepsMentions, keepsLinks, typedPhrases);
    }

    /** Counts each handle as a word, as Rosenfeld and Hinrichs do. A saved corpus then holds those handles. */
    public SocialTokenizer keepingMentions() {
        return new SocialTokenizer(language, keepsCase, true, keepsLinks, typedPhrases);
    }

    /** Counts each link as a word. A saved corpus then holds those links. */
    public SocialTokenizer keepingLinks() {
        return new SocialTokenizer(language, keepsCase, keepsMentions, true, typedPhrases);
    }

    /** Adds phrases, each counted as one token in place of its words. Where two start together, the longer wins. */
    public SocialTokenizer phrases(Collection<String> added) {
        List<String> all = Stream.concat(typedPhrases.stream(), added.stream()).toList();
        return new SocialTokenizer(language, keepsCase, keepsMentions, keepsLinks, all);
    }

    public SocialTokenizer phrases(String first, String... more) {
        return phrases(Stream.concat(Stream.of(first), Stream.of(more)).toList());
    }

    @Override
    public List<String> phrases() {
        return phrases.list();
    }

    @Override
    public List<String> tokenize(String text) {
        TokenScanner scanner = scan(text);
        return phrases.join(scanner.tokens(), scanner::interruptedBefore);
    }

    @Override
    public void forEachToken(String text, Sink sink) {
        if (phrases.list().isEmpty()) {
            new TokenScanner(Spelling.clean(text), keepsCase ? null : language, keepsMentions, keepsLinks, sink);
        } else {
            Tokenizer.super.forEachToken(text, sink);
        }
    }

    @Override
    public String normalize(String word) {
        return Placeholders.refuseFor(word, Tokenizer.super.normalize(word));
    }

    @Override
    public String description() {
        return "Tokenizer.social()"
                + (language.equals(Locale.ROOT) ? "" : ".language(" + language.toLanguageTag() + ")")
                + (keepsCase ? ".keepingCase()" : "")
                + (keepsMentions ? ".keepingMentions()" : "")
                + (keepsLinks ? ".keepingLinks()" : "");
    }

    void writeSettings(BinaryWriter out) {
        out.putString(language.toLanguageTag());
        out.putBoolean(keepsCase);
        out.putBoolean(keepsMentions);
        out.putBoolean(keepsLinks);
    }

    static SocialTokenizer readSettings(BinaryReader in) {
        return new SocialTokenizer(
                Locale.forLanguageTag(in.getString()), in.getBoolean(), in.getBoolean(), in.getBoolean(), List.of());
    }

    @Override
    public String toString() {
        return description()
                + (phrases().isEmpty() ? "" : " with " + Text.count(phrases().size(), "phrase"));
    }

    private TokenScanner scan(String text) {
        return new TokenScanner(Spelling.clean(text), keepsCase ? null : language, keepsMentions, keepsLinks);
    }
}
