package org.areaembed.internal.tokens;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes the handles, links and e-mail addresses out of a transcription. */
final class Addresses {
    private static final Pattern HANDLE_OR_LINK = Pattern.compile(
            "(?Ui)(?<![\\w.+-])[\\w.+-]*+(?:[@＠][\\w.@·-]*+|://.*+|(?<=\\.[a-z]{2,6})/.*+)|\\bwww\\..*+");

    /** In SAMPA, "k@n.teIn" is a word. */
    private static final Pattern USUAL_DOMAIN =
            Pattern.compile("(?:\\.(?:[a-z]{2}|(?i:com|org|net|edu|gov|info))|@[a-z]{3,20}mail|@gmail|@yahoo)$");

    /** As in /ba.na/. */
    private static final Pattern BEFORE_CLOSING_SLASH = Pattern.compile("[^/]*+/\\p{Punct}*+");

    private Addresses() {}

    /** A semicolon takes the place of each handle and link, so that the numbers to its sides stay apart. */
    static String without(String text, Notation notation) {
        StringBuilder rest = new StringBuilder(text.length());
        IdFinder ids = new IdFinder(text);
        for (int start = 0, end = 0; start < text.length(); start = ++end) {
            boolean mayHaveOne = false;
            for (; end < text.length() && !isSpace(text.charAt(end)); end++) {
                char c = text.charAt(end);
                mayHaveOne |= c == '@' || c == '/' || c == '.' || c == '＠';
            }
            // In "call me @212 555 0100" the sign means "at".
            IdFinder.Id id = text.charAt(start) == '@' && end > start + 1 ? ids.in(start + 1, start + 2) : null;
            if (mayHaveOne && (id == null || id.end() <= end)) {
                rest.append(withoutHandles(withoutEmails(text.substring(start, end), notation), notation));
            } else {
                rest.append(text, start, end);
            }
            rest.append(text, end, Math.min(text.length(), end + 1));
        }
        return rest.toString();
    }

    private static String withoutEmails(String chunk, Notation notation) {
        if (chunk.indexOf('@') < 0 || (chunk.charAt(0) == '@' && notation != Notation.SAMPA)) {
            return chunk;
        }
        return Emails.ADDRESS
                .matcher(chunk)
                .replaceAll(found -> isWord(found.group(), notation) ? "$0" : Placeholders.EMAIL);
    }

    private static boolean isWord(String likeAnAddress, Notation notation) {
        return notation == Notation.SAMPA
                && !USUAL_DOMAIN.matcher(likeAnAddress).find();
    }

    private static String withoutHandles(String chunk, Notation notation) {
        Matcher matcher = HANDLE_OR_LINK.matcher(chunk);
        return matcher.replaceAll(found -> notation != Notation.EARLIER && isWord(chunk, found, notation) ? "$0" : ";");
    }

    private static boolean isWord(String chunk, MatchResult found, Notation notation) {
        String run = found.group();
        if (run.indexOf('＠') >= 0 || run.regionMatches(true, 0, "www.", 0, 4)) {
            return false;
        }
        if (run.indexOf('/') >= 0) {
            return BEFORE_CLOSING_SLASH.matcher(run).matches()
                    && run.indexOf('@') < 0
                    && !run.contains("://")
                    && (notation == Notation.SAMPA || chunk.charAt(0) == '/' || Phonetics.hasSign(run));
        }
        char before = found.start() == 0 ? ' ' : chunk.charAt(found.start() - 1);
        return run.indexOf('@') >= 0 && (notation == Notation.SAMPA || Phonetics.hasSchwa(run, before));
    }

    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }
}
