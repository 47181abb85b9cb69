package org.areaembed.internal.tokens;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the words of a transcription. */
public final class WordScanner {
    private static final int LONGEST_WORD = 64;
    private static final String JOINERS = "'_\u200c\u200d";
    private static final Pattern ADDRESS =
            Pattern.compile("(?Ui)(?<![\\w.+-])[\\w.+-]*+(?:@[\\w.@-]*+|://.*+|(?<=\\.[a-z]{2,6})/.*+)|\\bwww\\..*+");

    private WordScanner() {}

    /** Runs of so many characters, with _ for the word's two ends. */
    public static void cut(String word, int characters, TokenScanner.Sink sink) {
        String padded = "_" + word + "_";
        int[] cuts = Characters.boundaries(padded);
        for (int first = 0; first == 0 || first + characters < cuts.length; first++) {
            sink.accept(padded, cuts[first], cuts[Math.min(cuts.length - 1, first + characters)]);
        }
    }

    /** The text has been through {@link Spelling#clean}. */
    public static List<String> wordsOf(String text) {
        List<String> found = new ArrayList<>();
        String rest = withoutAddresses(text.replace('’', '\''));
        IdFinder ids = new IdFinder(rest);
        for (int start = 0; start < rest.length(); ) {
            int end = Math.max(endOfWord(rest, start), Placeholders.endOf(rest, start));
            IdFinder.Id id = ids.in(start, end);
            boolean isBrokenOff =
                    rest.startsWith("-", end) && !rest.startsWith("--", end) && endOfWord(rest, end + 1) == end + 1;
            if (id != null) {
                found.add(id.placeholder());
                end = id.end();
            } else if (end > start && end - start <= LONGEST_WORD && !isBrokenOff) {
                found.add(rest.substring(start, end));
            }
            start = Math.max(end, start + 1);
        }
        return found;
    }

    /** A semicolon takes the place of each handle and link, so that the numbers to its sides stay apart. */
    private static String withoutAddresses(String text) {
        StringBuilder rest = new StringBuilder(text.length());
        IdFinder ids = new IdFinder(text);
        for (int start = 0, end = 0; start < text.length(); start = ++end) {
            boolean mayHaveOne = false;
            for (; end < text.length() && !isSpace(text.charAt(end)); end++) {
                mayHaveOne |= text.charAt(end) == '@' || text.charAt(end) == '/' || text.charAt(end) == '.';
            }
            // In "call me @212 555 0100" the sign means "at".
            IdFinder.Id id = text.charAt(start) == '@' && end > start + 1 ? ids.in(start + 1, start + 2) : null;
            if (mayHaveOne && (id == null || id.end() <= end)) {
                String chunk = text.substring(start, end);
                String masked = chunk.indexOf('@') < 0 || chunk.charAt(0) == '@'
                        ? chunk
                        : Emails.ADDRESS.matcher(chunk).replaceAll(Placeholders.EMAIL);
                rest.append(ADDRESS.matcher(masked).replaceAll(";"));
            } else {
                rest.append(text, start, end);
            }
            rest.append(text, end, Math.min(text.length(), end + 1));
        }
        return rest.toString();
    }

    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }

    private static int endOfWord(String chunk, int start) {
        int end = start;
        while (end < chunk.length()) {
            int c = chunk.codePointAt(end);
            boolean joins =
                    (JOINERS.indexOf(c) >= 0 || (c == ':' && end > start && !Character.isDigit(chunk.charAt(end - 1))))
                            && end + 1 < chunk.length()
                            && Character.isLetterOrDigit(chunk.codePointAt(end + 1));
            if (!Character.isLetterOrDigit(c) && !(end > start && (joins || Characters.isMark(c)))) {
                break;
            }
            end += Character.charCount(c);
        }
        return end;
    }
}
