package org.areaembed.internal.tokenizers;

import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.format.BinaryReader;
import org.areaembed.internal.format.BinaryWriter;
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
 */
public record SavedTokenizer(
        String description, List<String> phrases, @Nullable Tokenizer tokenizer) implements Serializable {
    private static final Pattern LANGUAGE = Pattern.compile("\\.language\\((.*?)\\)");
    private static final Pattern NGRAMS = Pattern.compile("\\.(character|word)Ngrams\\(([1-9])\\)");

    public SavedTokenizer {
        phrases = List.copyOf(phrases);
    }

    public static SavedTokenizer of(Tokenizer tokenizer) {
        return new SavedTokenizer(tokenizer.description(), tokenizer.phrases(), tokenizer);
    }

    public static SavedTokenizer readFrom(BinaryReader in, int version) {
        String description = in.getString();
        List<String> phrases = in.getStrings();
        return new SavedTokenizer(
                description, phrases, version == 1 ? described(description, phrases) : readSettings(in, phrases));
    }

    public void writeTo(BinaryWriter out) {
        out.putString(description);
        out.putStrings(phrases);
        if (tokenizer instanceof SocialTokenizer || tokenizer instanceof WordTokenizer) {
            Insides.convert(tokenizer, SavedSettings.class).writeTo(out);
        } else {
            out.putInt(SavedSettings.OTHER);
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
    public SavedTokenizer with(Tokenizer given) {
        if (!splitsLike(of(given))) {
            throw new AreaEmbedException("The text was counted with " + this + ", not with " + of(given)
                    + ". Give the same tokenizer or, if you know that yours splits alike, override its description().");
        }
        return new SavedTokenizer(description, phrases, given);
    }

    /** An older file knows a user's tokenizer only by how it split a fixed text, so no more can be compared. */
    public boolean splitsLike(SavedTokenizer other) {
        return phrases.equals(other.phrases)
                && (description.equals(other.description)
                        || description.startsWith(other.description + SavedSettings.BEFORE_CODE)
                        || other.description.startsWith(description + SavedSettings.BEFORE_CODE));
    }

    @Override
    public String toString() {
        return description + (phrases.isEmpty() ? "" : " and the phrases " + Text.some(phrases));
    }

    private static @Nullable Tokenizer readSettings(BinaryReader in, List<String> phrases) {
        return switch (in.getInt()) {
            case SavedSettings.OTHER -> null;
            case SavedSettings.SOCIAL ->
                Insides.convert(in, SocialTokenizer.class).phrases(phrases);
            case SavedSettings.WORDS -> Insides.convert(in, WordTokenizer.class);
            default -> throw new IllegalArgumentException("its tokenizer is of no known kind");
        };
    }

    /** Format version 1 holds only the description, which names each setting of a tokenizer that needs no model. */
    private static @Nullable Tokenizer described(String description, List<String> phrases) {
        Matcher language = LANGUAGE.matcher(description);
        SocialTokenizer social =
                Tokenizer.social().language(Locale.forLanguageTag(language.find() ? language.group(1) : ""));
        social = description.contains("keepingCase") ? social.keepingCase() : social;
        social = description.contains("keepingMentions") ? social.keepingMentions() : social;
        social = description.contains("keepingLinks") ? social.keepingLinks() : social;
        WordTokenizer words =
                description.contains("keepingCase") ? Tokenizer.words().keepingCase() : Tokenizer.words();
        words = description.contains("foldingAccents") ? words.foldingAccents() : words;
        Matcher ngrams = NGRAMS.matcher(description);
        if (ngrams.find()) {
            int length = Integer.parseInt(ngrams.group(2));
            words = ngrams.group(1).equals("word") ? words.wordNgrams(length) : words.characterNgrams(length);
        }
        return social.description().equals(description)
                ? social.phrases(phrases)
                : words.description().equals(description) ? words : null;
    }
}
