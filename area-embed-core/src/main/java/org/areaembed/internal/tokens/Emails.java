package org.areaembed.internal.tokens;

import java.util.regex.Pattern;

/** How e-mail addresses are written, plainly and to hide them from robots. */
final class Emails {
    private static final int LONGEST_NAME = 64;
    private static final String PROVIDER = "(?i:gmail|googlemail|hotmail|yahoo|outlook|icloud|aol|gmx|protonmail)";

    /** Every repeat is bounded, so that no text takes quadratic time. */
    static final Pattern ADDRESS = Pattern.compile("[\\p{L}\\p{M}\\p{N}._%+'’-]{1," + LONGEST_NAME + "}@"
            + "(?:(?:[\\p{L}\\p{M}\\p{N}-]{1,63}\\.){1,5}\\p{L}[\\p{L}\\p{M}]{1,23}|" + PROVIDER
            + "(?![\\p{L}\\p{N}_]))");

    /** A spaced @ usually means "at a place", so it takes a known provider to make an address of it. */
    private static final Pattern HIDDEN_AT =
            Pattern.compile("(?<=[\\p{L}\\p{N}])(?: ?[(\\[](?:at|AT|@)[)\\]] ?|＠|(?: @ ?|@ )(?=" + PROVIDER
                    + "\\.\\p{L}))(?=[\\p{L}\\p{N}-]{1,63}(?:\\.| ?[(\\[](?i:dot)[)\\]] ?)\\p{L})");

    private static final Pattern HIDDEN_DOT = Pattern.compile(" ?[(\\[](?i:dot)[)\\]] ?");

    private Emails() {}

    /** The end of the address that begins here; or else {@code start}. */
    static int endOf(String text, int start) {
        int last = Math.min(text.length() - 1, start + LONGEST_NAME);
        for (int at = start; at <= last && text.charAt(at) != ' '; at++) {
            if (text.charAt(at) == '@') {
                return Characters.endOfMatch(ADDRESS, text, start);
            }
        }
        return start;
    }

    /** The text with an address such as "ann (at) example (dot) org" spelled plainly. */
    static String revealed(String text) {
        if (!mayHideOne(text)) {
            return text;
        }
        String signed = HIDDEN_AT.matcher(text).replaceAll("@");
        return signed.equals(text) ? text : HIDDEN_DOT.matcher(signed).replaceAll(".");
    }

    /** Spares nearly every text the patterns. */
    private static boolean mayHideOne(String text) {
        for (int at = text.indexOf('@'); at >= 0; at = text.indexOf('@', at + 1)) {
            int end = text.startsWith(" ", at + 1) ? at + 2 : at + 1;
            while (end < text.length() && Character.isLetter(text.charAt(end))) {
                end++;
            }
            if (end + 1 < text.length() && text.charAt(end) == '.' && Character.isLetter(text.charAt(end + 1))) {
                return true;
            }
        }
        return text.indexOf('＠') >= 0 || hasBracketedAt(text, '(') || hasBracketedAt(text, '[');
    }

    private static boolean hasBracketedAt(String text, char bracket) {
        for (int at = text.indexOf(bracket); at >= 0; at = text.indexOf(bracket, at + 1)) {
            if (text.startsWith("@", at + 1) || text.regionMatches(true, at + 1, "at", 0, 2)) {
                return true;
            }
        }
        return false;
    }
}
