package org.areaembed.internal.tokenizers;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.format.BinaryReader;
import org.areaembed.internal.tokens.SavedSettings;
import org.areaembed.text.SocialTokenizer;
import org.areaembed.text.Tokenizer;
import org.areaembed.text.WordTokenizer;
import org.jspecify.annotations.Nullable;

/** Rebuilds the library's own tokenizers from what a file holds. */
final class BuiltIns {
    private static final Pattern LANGUAGE = Pattern.compile("\\.language\\((.*?)\\)");
    private static final Pattern NGRAMS = Pattern.compile("\\.(character|word)Ngrams\\(([1-9])\\)");

    private BuiltIns() {}

    /** Absent for any other tokenizer. */
    static @Nullable SavedSettings settingsOf(@Nullable Tokenizer tokenizer) {
        return tokenizer instanceof SocialTokenizer || tokenizer instanceof WordTokenizer
                ? Insides.convert(tokenizer, SavedSettings.class)
                : null;
    }

    static Tokenizer readSocial(BinaryReader in, int version, List<String> phrases) {
        SocialTokenizer social = social(in.getString(), setting -> in.getBoolean());
        if (version > 2 && in.getBoolean()) {
            // An elided word keeps its apostrophe only if the next word touches it.
            return social.splittingElisions()
                    .phrases(phrases.stream()
                            .map(phrase -> phrase.replace("' ", "'"))
                            .toList());
        }
        return social.phrases(phrases);
    }

    static Tokenizer readWords(BinaryReader in, int version) {
        WordTokenizer whole = words(setting -> in.getBoolean());
        whole = version > 2 && in.getBoolean() ? whole.readingSampa() : whole;
        whole = version > 2 && in.getBoolean() ? whole.splittingElisions() : whole;
        int characters = in.getInt();
        int words = in.getInt();
        return characters == 0 ? whole.wordNgrams(words) : whole.characterNgrams(characters);
    }

    /** Format version 1 holds only the description, which names each setting of a tokenizer that needs no model. */
    static @Nullable Tokenizer described(String description, List<String> phrases) {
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

    /** Whether the earlier rules could not have given a token. */
    static boolean wasCut(String token, String description) {
        Tokenizer today =
                description.startsWith(Tokenizer.social().description()) ? Tokenizer.social() : Tokenizer.words();
        Tokenizer earlier = (Tokenizer)
                Objects.requireNonNull(settingsOf(today)).withEarlierRules().get();
        // Some signs are kept only in a phonetic text, and a piece of a word may begin or end with one.
        String text = today instanceof WordTokenizer ? "ə" + token + "ə" : token;
        return !today.tokenize(text).equals(earlier.tokenize(text));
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
}
