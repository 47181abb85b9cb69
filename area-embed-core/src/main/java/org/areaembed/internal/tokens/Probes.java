package org.areaembed.internal.tokens;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.format.Hashes;

/** Tells users' tokenizers apart by what they do, since a lambda has no name and its code can be recompiled. */
public final class Probes {
    /** Stands between the two hashes of a description. Files of format version 1 have only the first. */
    public static final String SEPARATOR = "-";

    private static final String SENTENCE =
            "The Ladies' well-known CAFÉS weren't running, sooooo 1,000 @a #b :) a_b İı.";
    private static final String STEP_SENTENCE = "The Ladies' well-known CAFÉS weren't running, sooo 1,000 #b :) 😂 國 国";

    /** Pairs of first and last: punctuation and digits, Armenian, Hebrew, Arabic, Devanagari, kana, Han and Hangul. */
    private static final String MORE_LETTERS = "!?ԱՖաֆ\u05d0\u05ea\u0621\u0652अहぁゖァヶ一仿가갿";

    private static final int WORDS_PER_TEXT = 50;

    private Probes() {}

    public static String fingerprint(Function<String, List<String>> tokenizer) {
        return fingerprint(tokenizer, word -> word);
    }

    /** What a tokenizer that calls one of the library's had as its fingerprint while those cut words at letter-like marks. */
    public static String earlierFingerprint(Function<String, List<String>> tokenizer) {
        return fingerprint(tokenizer, word -> word.length() > 3 && Characters.isLetterLike(word, 3) ? "wan der" : word);
    }

    /** A step is often for one script, so this also tries the letters of more of them. */
    static String fingerprintOfStep(Function<String, List<String>> step) {
        Stream<String> letters = IntStream.range(0, MORE_LETTERS.length() / 2)
                .flatMap(range ->
                        IntStream.rangeClosed(MORE_LETTERS.charAt(2 * range), MORE_LETTERS.charAt(2 * range + 1)))
                .mapToObj(Character::toString);
        return outcome(
                step,
                Stream.of(Stream.of(STEP_SENTENCE.split(" ")), words(), letters)
                        .flatMap(words -> words)
                        .toList());
    }

    private static String fingerprint(Function<String, List<String>> tokenizer, UnaryOperator<String> spelling) {
        return Hashes.fingerprint(out -> out.putStrings(tokenizer.apply(SENTENCE)))
                + SEPARATOR
                + outcome(tokenizer, words().map(spelling).toList());
    }

    /** Every short word and every short ending, for stop lists and stemmers, and the letters of three alphabets. */
    private static Stream<String> words() {
        Stream<String> shortWords = IntStream.range(0, 26 + 26 * 26 + 26 * 26 * 26)
                .mapToObj(Probes::spelled)
                .flatMap(word -> Stream.of(word, "wander" + word));
        Stream<String> letters = IntStream.rangeClosed('À', 'ԯ').mapToObj(letter -> "wan" + (char) letter + "der");
        Stream<String> lengths = IntStream.range(4, 100)
                .mapToObj(length -> "wander".repeat(length).substring(0, length));
        return Stream.concat(shortWords, Stream.concat(letters, lengths));
    }

    /** A hash of the tokens that it makes of some words. */
    public static String outcome(Function<String, List<String>> tokenizer, List<String> words) {
        return Hashes.fingerprint(out -> {
            for (int start = 0; start < words.size(); start += WORDS_PER_TEXT) {
                try {
                    out.putStrings(tokenizer.apply(
                            String.join(" ", words.subList(start, Math.min(words.size(), start + WORDS_PER_TEXT)))));
                } catch (RuntimeException e) {
                    // It was written for posts, and to refuse a list of words must not keep a corpus from being saved.
                    out.putString(e.getClass().getName());
                }
            }
        });
    }

    /** The words a to z, then aa to zz, and so on. */
    private static String spelled(int number) {
        return (number < 26 ? "" : spelled(number / 26 - 1)) + (char) ('a' + number % 26);
    }
}
