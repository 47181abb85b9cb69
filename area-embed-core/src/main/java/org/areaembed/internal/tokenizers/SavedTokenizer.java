package org.areaembed.internal.tokenizers;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.format.BinaryReader;
import org.areaembed.internal.format.BinaryWriter;
import org.areaembed.internal.tokens.Probes;
import org.areaembed.internal.tokens.SavedSettings;
import org.areaembed.internal.wording.Text;
import org.areaembed.text.SocialTokenizer;
import org.areaembed.text.Tokenizer;
import org.areaembed.text.WordTokenizer;
import org.jspecify.annotations.Nullable;

/**
 * A tokenizer as a corpus or a model remembers it.
 *
 * @param tokenizer absent after loading if it was the caller's own, or needs a Morfessor model
 * @param outcome if it is absent, a hash of what it made of the file's words; empty if that is not known
 */
public record SavedTokenizer(
        String description, List<String> phrases, @Nullable Tokenizer tokenizer, String outcome)
        implements Serializable {
    private static final String SECOND_HASH = Probes.SEPARATOR + "[0-9a-f]{16}";
    private static final Pattern LANGUAGE = Pattern.compile("\\.language\\((.*?)\\)");
    private static final Pattern NGRAMS = Pattern.compile("\\.(character|word)Ngrams\\(([1-9])\\)");

    public SavedTokenizer {
        phrases = List.copyOf(phrases);
    }

    public static SavedTokenizer of(Tokenizer tokenizer) {
        return new SavedTokenizer(tokenizer.description(), tokenizer.phrases(), tokenizer, "");
    }

    public static SavedTokenizer readFrom(BinaryReader in, int version) {
        String description = in.getString();
        List<String> phrases = in.getStrings();
        if (version == 1) {
            return new SavedTokenizer(description, phrases, described(description, phrases), "");
        }
        int kind = in.getInt();
        Tokenizer rebuilt = switch (kind) {
            case SavedSettings.OTHER, SavedSettings.TRIED -> null;
            case SavedSettings.SOCIAL ->
                social(in.getString(), setting -> in.getBoolean()).phrases(phrases);
            case SavedSettings.WORDS -> cut(words(setting -> in.getBoolean()), in.getInt(), in.getInt());
            default -> throw new IllegalArgumentException("its tokenizer is of no known kind");
        };
        return new SavedTokenizer(description, phrases, rebuilt, kind == SavedSettings.TRIED ? in.getString() : "");
    }

    /** The words are those that the file will hold. */
    public void writeTo(BinaryWriter out, List<String> words) {
        out.putString(description);
        out.putStrings(phrases);
        if (isBuiltIn()) {
            Insides.convert(requireNonNull(tokenizer), SavedSettings.class).writeTo(out);
        } else if (tokenizer == null) {
            out.putInt(SavedSettings.OTHER);
        } else {
            out.putInt(SavedSettings.TRIED);
            out.putString(Probes.outcome(tokenizer::tokenize, words));
        }
    }

    /** The tokenizer itself. If it is absent, the error says to give it to the {@code load} of this type. */
    public Tokenizer require(String type) {
        if (tokenizer == null) {
            throw new AreaEmbedException("This was made with a tokenizer that a saved file does not hold ("
                    + description + "). Load it with " + type + ".load(file, tokenizer).");
        }
        return tokenizer;
    }

    /** With the tokenizer that the caller gave on loading, which must be the one that was used. */
    public SavedTokenizer with(Tokenizer given, List<String> words) {
        SavedTokenizer other = of(given);
        if (!splitsLike(other) || !agreesOn(words, other)) {
            throw new AreaEmbedException("The text was counted with " + this
                    + (splitsLike(other)
                            ? ", which split its words otherwise than this one does."
                            : ", not with " + other + ".")
                    + " Give the same tokenizer.");
        }
        return new SavedTokenizer(description, phrases, given, "");
    }

    /** For a result with other words than the file had. */
    public SavedTokenizer withoutOutcome() {
        return new SavedTokenizer(description, phrases, tokenizer, "");
    }

    /** False if another tokenizer is seen to split the words of this one's corpus or model otherwise. */
    public boolean agreesOn(List<String> words, SavedTokenizer other) {
        Tokenizer theirs = other.tokenizer;
        if (theirs == null || isBuiltIn() || theirs.equals(tokenizer)) {
            return true;
        }
        String own = tokenizer == null ? outcome : Probes.outcome(tokenizer::tokenize, words);
        return own.isEmpty() || own.equals(Probes.outcome(theirs::tokenize, words));
    }

    /** By the descriptions and phrases. An older file has only the first hash of a user's tokenizer. */
    public boolean splitsLike(SavedTokenizer other) {
        return phrases.equals(other.phrases)
                && (description.equals(other.description)
                        || description.matches(Pattern.quote(other.description) + SECOND_HASH)
                        || other.description.matches(Pattern.quote(description) + SECOND_HASH));
    }

    @Override
    public String toString() {
        return description + (phrases.isEmpty() ? "" : " and the phrases " + Text.some(phrases));
    }

    private boolean isBuiltIn() {
        return tokenizer instanceof SocialTokenizer || tokenizer instanceof WordTokenizer;
    }

    /** Format version 1 holds only the description, which names each setting of a tokenizer that needs no model. */
    private static @Nullable Tokenizer described(String description, List<String> phrases) {
        Matcher language = LANGUAGE.matcher(description);
        SocialTokenizer social = social(language.find() ? language.group(1) : "", description::contains);
        WordTokenizer words = words(description::contains);
        Matcher ngrams = NGRAMS.matcher(description);
        if (ngrams.find()) {
            int length = Integer.parseInt(ngrams.group(2));
            words = ngrams.group(1).equals("word") ? words.wordNgrams(length) : words.characterNgrams(length);
        }
        return social.description().equals(description)
                ? social.phrases(phrases)
                : words.description().equals(description) ? words : null;
    }

    /** Asks for the settings in the order in which a file holds them. */
    private static SocialTokenizer social(String language, Predicate<String> isSet) {
        SocialTokenizer social = Tokenizer.social().language(Locale.forLanguageTag(language));
        social = isSet.test("keepingCase") ? social.keepingCase() : social;
        social = isSet.test("keepingMentions") ? social.keepingMentions() : social;
        return isSet.test("keepingLinks") ? social.keepingLinks() : social;
    }

    private static WordTokenizer words(Predicate<String> isSet) {
        WordTokenizer words = isSet.test("keepingCase") ? Tokenizer.words().keepingCase() : Tokenizer.words();
        return isSet.test("foldingAccents") ? words.foldingAccents() : words;
    }

    private static WordTokenizer cut(WordTokenizer whole, int characters, int words) {
        return characters == 0 ? whole.wordNgrams(words) : whole.characterNgrams(characters);
    }
}
