package org.areaembed.internal.tokens;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The articles, pronouns and other small words of French, Italian and Catalan that lose their vowel to the next word. */
public final class Elisions {
    private static final Set<String> ELIDED = Set.of(("c d j l m n s t v qu jusqu lorsqu puisqu quoiqu un gl ch"
                    + " all coll dall dell nell sull quell quest bell sant buon tutt mezz nessun ciascun qualcun"
                    + " anch com cos dov quand quant senz")
            .split(" "));
    private static final int LONGEST_ELIDED = 7;

    /** English has no word that begins so, so these may also stand before a consonant, as in "l'FBI" and "j'suis". */
    private static final Set<String> ONLY_ROMANCE = Set.of("j", "l", "qu", "dall", "dell", "nell", "sull");

    private static final Pattern VOWEL = Pattern.compile("[aeiouyhàáâäæèéêëìíîïòóôöœùúûü\\d]|l'");
    private static final Pattern ENGLISH_ENDING = Pattern.compile("s|d|t|m|n|ll|re|ve|em");
    private static final Pattern ENGLISH_WORD =
            Pattern.compile("d'(?:you|ya|ye|oh|aw+)|s'(?:all|ok|okay|up|alright)|t'(?:is|other)|l'il");

    private Elisions() {}

    /** Hands over "l'" and then "aigua". The apostrophes are straight ones. */
    static void split(String word, Consumer<String> parts) {
        String rest = word;
        for (int cut = cutOf(rest); cut > 0; cut = cutOf(rest)) {
            parts.accept(rest.substring(0, cut));
            rest = rest.substring(cut);
        }
        parts.accept(rest);
    }

    /** Whether this is an elided word alone, with an apostrophe of any shape. */
    public static boolean isElided(String word) {
        int last = word.length() - 1;
        return last > 0
                && Characters.isApostrophe(word.charAt(last))
                && ELIDED.contains(Folding.lowerCase(word.substring(0, last)));
    }

    /** The token of an elided word, whose apostrophe a tokenizer keeps only before another word. */
    public static String tokenOf(String elided, Function<String, List<String>> tokenizer) {
        return tokenizer.apply(elided + "amica").stream().findFirst().orElse(elided);
    }

    private static int cutOf(String word) {
        int apostrophe = word.indexOf('\'');
        if (apostrophe < 1 || apostrophe > LONGEST_ELIDED) {
            return 0;
        }
        String first = word.substring(0, apostrophe).toLowerCase(Locale.ROOT);
        String rest = word.substring(apostrophe + 1).toLowerCase(Locale.ROOT);
        boolean isElision = ELIDED.contains(first)
                && (ONLY_ROMANCE.contains(first) || VOWEL.matcher(rest).lookingAt())
                && !ENGLISH_ENDING.matcher(rest).matches()
                && !ENGLISH_WORD.matcher(first + "'" + rest).matches();
        return isElision ? apostrophe + 1 : 0;
    }
}
