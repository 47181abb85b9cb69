package org.areaembed.internal.tokens;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/** Brings different ways to type the same thing to one form. */
public final class Spelling {
    /** A longer run is running text without spaces, or a key, and a corpus must hold neither. */
    static final int LONGEST_WORD = 64;

    private static final int LONGEST_RUN = 3;
    private static final int FIRST_ACCENT = 0x300;
    /** Archives often escape twice. The digits are limited to what can be a code point. */
    private static final Pattern ENTITY =
            Pattern.compile("&(?:amp;){0,3}([a-zA-Z]\\w{1,7}|#\\d{1,6}|#[xX]\\p{XDigit}{1,5});");

    private static final char SOFT_HYPHEN = 0xad;

    private Spelling() {}

    /** Decodes HTML entities, drops invisible marks, composes accents and spells e-mail addresses plainly. */
    public static String clean(String text) {
        String decoded = text.indexOf('&') < 0
                ? text
                : ENTITY.matcher(text).replaceAll(entity -> Matcher.quoteReplacement(decode(entity.group(1))));
        return Emails.revealed(isPlain(decoded) ? decoded : Folding.composed(visible(decoded)));
    }

    /** The form in which a word is counted. A null language keeps its case. */
    static String word(String typed, @Nullable Locale language) {
        // Outside Turkish, the JDK lowers a dotted capital I to an i with a second dot.
        String cased = language == null ? typed : Folding.lowerCase(typed.replace('İ', 'i'), language);
        if (isSettled(cased)) {
            return cased;
        }
        char[] word = cased.toCharArray();
        for (int i = 0; i < word.length; i++) {
            word[i] = Characters.isApostrophe(word[i]) ? '\'' : word[i];
        }
        String shortened = shortenRuns(new String(word));
        return isPlain(shortened) ? shortened : Folding.composed(shortened);
    }

    /** Three, not two: "soo" and "sooo" are both in use, and German has real triple letters. */
    static String shortenRuns(String token) {
        StringBuilder result = new StringBuilder(token.length());
        int previous = -1;
        int run = 0;
        for (int i = 0; i < token.length(); ) {
            int c = token.codePointAt(i);
            run = c == previous ? run + 1 : 1;
            if (run <= LONGEST_RUN || Character.isDigit(c)) {
                result.appendCodePoint(c);
            }
            previous = c;
            i += Character.charCount(c);
        }
        return result.toString();
    }

    /** Most words are Latin letters with no curled apostrophe, loose accent or long run, and need no copy. */
    private static boolean isSettled(String word) {
        int run = 0;
        for (int i = 0; i < word.length(); i++) {
            char c = word.charAt(i);
            run = i > 0 && c == word.charAt(i - 1) ? run + 1 : 1;
            if (c >= FIRST_ACCENT || run > LONGEST_RUN || (c != '\'' && Characters.isApostrophe(c))) {
                return false;
            }
        }
        return true;
    }

    private static String decode(String entity) {
        return entity.equals("apos") ? "'" : StringEscapeUtils.unescapeHtml4("&" + entity + ";");
    }

    private static String visible(String text) {
        char[] kept = text.toCharArray();
        int length = 0;
        for (char c : kept) {
            kept[length] = c;
            length += isInvisible(c) ? 0 : 1;
        }
        return length == kept.length ? text : new String(kept, 0, length);
    }

    /** Soft hyphens, direction marks, Arabic stretching and byte-order marks: none changes a word. */
    private static boolean isInvisible(char c) {
        return c < FIRST_ACCENT
                ? c == SOFT_HYPHEN
                : c == 0x61c
                        || c == 0x640
                        || c == 0x200e
                        || c == 0x200f
                        || (c >= 0x202a && c <= 0x202e)
                        || c == 0x2060
                        || (c >= 0x2066 && c <= 0x2069)
                        || c == 0xfeff;
    }

    /** Whether there is nothing to drop or to compose. */
    private static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= FIRST_ACCENT || text.charAt(i) == SOFT_HYPHEN) {
                return false;
            }
        }
        return true;
    }
}
