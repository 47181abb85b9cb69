package org.areaembed.internal.tokens;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import org.areaembed.internal.tokens.Characters.Script;
import org.jspecify.annotations.Nullable;

/** Cuts one text from social media into tokens, in a single pass. */
public final class TokenScanner {
    /** Receives a token as a part of a string. */
    public interface Sink {
        void accept(String text, int start, int end);
    }

    /**
     * How to split.
     *
     * @param language null keeps the case
     * @param keepsMarks whether letter-like marks join the letters around them, which they did not before format version 3
     */
    public record Rules(
            @Nullable Locale language,
            boolean keepsMentions,
            boolean keepsLinks,
            boolean splitsElisions,
            boolean keepsMarks) {}

    private static final int MOST_MARKS_IN_A_ROW = 7;

    /** The JDK's dictionary takes quadratic time on a run that it cannot divide. */
    private static final int LONGEST_THAI_PIECE = 512;

    /** In scripts without spaces, the sentence follows a link directly. */
    private static final String LINK_LETTER = "[\\p{L}\\p{N}&&[^\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsThai}]]";

    // Every repeat that could fail late is bounded, so that no text takes quadratic time.
    private static final Pattern LINK = Pattern.compile("(?i)(?:https?://|www\\.(?=\\w)"
            + "|(?:[a-z0-9-]{1,63}\\.){1,4}(?:com|org|net|edu|gov|info|co|ly|me|be|gl|tv|io|de|ch|uk)/(?=\\w)"
            + "|(?-i:(?:[A-Za-z0-9-]{1,63}\\.){1,4}(?:com|org|edu|gov))(?![\\p{L}\\p{N}]))"
            + "(?:[" + LINK_LETTER + "._~:/?#@!$&*+,;=%-]{0,2000}[" + LINK_LETTER + "/=_])?");
    private static final Pattern EMOTICON = Pattern.compile("(?:>?[:;=]['’]?[-^]?(?:\\)+|\\(+|\\]+|\\[+)"
            + "|(?:>?[:;=]['’]?[-^]?(?:D+|[Pp]+|[Oo]|[Ss]|\\*+|/(?!/)|\\\\|\\|)|:3|</?3+|\\([-']?[:;](?![-()]))(?![\\p{L}\\p{N}])"
            + "|\\^[_.-]{0,20}\\^|-[_.]{1,20}-|>[_.]{1,20}<|\\*[_.-]{1,20}\\*|;_{1,20};)");

    private final String text;
    private final Rules rules;
    private final boolean hasAtSign;
    private final boolean hasDot;
    private final Sink sink;
    private final List<String> tokens = new ArrayList<>();
    private final BitSet interrupted = new BitSet();
    private final IdFinder ids;
    private boolean sawHashtag;
    private String lastAdded = "";

    /** It takes a text that has been through {@link Spelling#clean}. With a sink, the tokens go there and are not kept. */
    public TokenScanner(String text, Rules rules, @Nullable Sink sink) {
        this.sink = sink != null ? sink : (whole, start, end) -> tokens.add(whole.substring(start, end));
        this.text = text;
        this.rules = rules;
        this.hasAtSign = text.indexOf('@') >= 0;
        this.hasDot = text.indexOf('.') >= 0;
        this.ids = new IdFinder(text);
    }

    /** Whether a text holds a hashtag outside its links. An HTML entity may hide the sign. */
    public static boolean hasHashtag(String text) {
        if (text.indexOf('#') < 0 && text.indexOf('＃') < 0 && text.indexOf('&') < 0) {
            return false;
        }
        TokenScanner scanner = new TokenScanner(Spelling.clean(text), new Rules(null, false, false, false, true), null);
        scanner.scan();
        return scanner.sawHashtag;
    }

    /** The text with a placeholder for all that could name a person. Long words stay, since a step may segment them. */
    public static String masked(String text, Rules rules) {
        TokenScanner scanner = new TokenScanner(text, rules, (whole, start, end) -> {});
        Masking masking = new Masking(text);
        for (int start = 0, end; start < text.length(); start = end) {
            scanner.lastAdded = "";
            end = scanner.scanFrom(start);
            if (Placeholders.contains(scanner.lastAdded) && !scanner.lastAdded.equals(Placeholders.LONG)) {
                masking.replace(start, end, scanner.lastAdded);
            }
        }
        return masking.finish();
    }

    public Phrases.Run scan() {
        for (int position = 0; position < text.length(); ) {
            position = scanFrom(position);
        }
        return new Phrases.Run(tokens, interrupted);
    }

    /** Takes what starts here, and returns where it ends. */
    private int scanFrom(int start) {
        if (text.charAt(start) == ' ') {
            return start + 1;
        }
        int end = plainWord(start);
        return end > start ? end : otherToken(start);
    }

    private int otherToken(int start) {
        int c = at(start);
        int end = keycap(start);
        if (end == start) {
            end = Characters.startsWord(c) ? addressOrWord(start) : symbol(start, c);
        }
        if (end > start) {
            return end;
        }
        if (Characters.endsClause(c)) {
            interrupted.set(tokens.size());
        }
        return start + Character.charCount(c);
    }

    /** Most tokens are a few small Latin letters before a space, which need no further look. */
    private int plainWord(int start) {
        int end = start;
        int repeats = 0;
        for (char previous = 0; end < text.length() && text.charAt(end) != ' '; end++) {
            char c = text.charAt(end);
            repeats += c == previous ? 1 : 0;
            if (!Characters.isSmallLatin(c) || repeats > 2) {
                return start;
            }
            previous = c;
        }
        if (end - start > Spelling.LONGEST_WORD) {
            return start;
        }
        sink.accept(text, start, end);
        return end;
    }

    private int keycap(int start) {
        return isKeycap(start)
                ? add(
                        text.substring(start, start + 1) + (char) Characters.KEYCAP,
                        text.indexOf(Characters.KEYCAP, start) + 1)
                : start;
    }

    private boolean isKeycap(int position) {
        int c = at(position);
        return ((c >= '0' && c <= '9') || c == '#' || c == '*')
                && at(at(position + 1) == Characters.EMOJI_STYLE ? position + 2 : position + 1) == Characters.KEYCAP;
    }

    private int addressOrWord(int start) {
        int end = endOfWord(start);
        boolean continues =
                (hasDot || hasAtSign || at(end) == ':') && ".:@%+_-".indexOf(at(end)) >= 0 && at(end + 1) != ' ';
        if (continues && Characters.scriptOf(at(start)) == Script.SPACED) {
            int email = hasAtSign ? Emails.endOf(text, start) : start;
            if (email > start) {
                return add(Placeholders.EMAIL, email);
            }
            int link = text.startsWith("..", end) ? start : Characters.endOfMatch(LINK, text, start);
            if (link > start) {
                return add(rules.keepsLinks ? text.substring(start, link) : Placeholders.URL, link);
            }
        }
        IdFinder.Id id = ids.in(start, end);
        if (id != null) {
            return add(id.placeholder(), id.end());
        }
        String word = text.substring(start, end);
        if (Characters.scriptOf(at(start)) == Script.THAI) {
            addThai(word);
            return end;
        }
        String spelled = Spelling.word(word, rules.language);
        if (rules.splitsElisions && spelled.length() <= Spelling.LONGEST_WORD) {
            Elisions.split(spelled, part -> add(part, end));
            return end;
        }
        return addWord(spelled, end);
    }

    /** A link often follows a word without a space. */
    private boolean startsLink(int position) {
        return at(position) == 'h' && (text.startsWith("http://", position) || text.startsWith("https://", position));
    }

    private void addThai(String run) {
        BreakIterator words = BreakIterator.getWordInstance(Locale.forLanguageTag("th"));
        for (int start = 0; start < run.length(); ) {
            String piece = run.substring(start, Math.min(run.length(), start + LONGEST_THAI_PIECE));
            // A word near the cut may be incomplete, so it is left for the next piece.
            int settled =
                    start + piece.length() == run.length() ? piece.length() : piece.length() - Spelling.LONGEST_WORD;
            words.setText(piece);
            int from = words.first();
            while (from < settled) {
                int to = words.next();
                add(Spelling.shortenRuns(piece.substring(from, to)), to);
                from = to;
            }
            start += from;
        }
    }

    private int symbol(int start, int c) {
        if (Characters.isEmoji(c)) {
            return emoji(start);
        }
        if (c == '@' || c == '＠') {
            return mention(start);
        }
        if (c == '#' || c == '＃') {
            return hashtag(start);
        }
        int placeholder = Placeholders.endOf(text, start);
        if (placeholder > start) {
            return add(text.substring(start, placeholder), placeholder);
        }
        int end = ":;=<>(^-*".indexOf(c) >= 0 ? Characters.endOfMatch(EMOTICON, text, start) : start;
        return end > start ? add(Spelling.shortenRuns(text.substring(start, end).replace('’', '\'')), end) : start;
    }

    private int mention(int start) {
        int end = start + 1;
        boolean spaced = Characters.scriptOf(at(end)) == Script.SPACED;
        IntPredicate inName = c -> isNamePart(c) && (!spaced || Characters.scriptOf(c) == Script.SPACED);
        // Other networks allow "@jean-pierre.doe@server.org", no part of which may be left as a word.
        while (inName.test(at(end))
                || (end > start + 1
                        && ((".-@".indexOf(at(end)) >= 0 && inName.test(at(end + 1))) || joinsLetters(end)))) {
            end += Character.charCount(at(end));
        }
        if (end == start + 1) {
            return start;
        }
        // In "call me @212 555 0100" the sign means "at".
        IdFinder.Id id = Character.isDigit(at(start + 1)) ? ids.in(start + 1, start + 2) : null;
        if (id != null && id.end() > end) {
            return add(id.placeholder(), id.end());
        }
        return add(
                rules.keepsMentions
                        ? "@" + Folding.lowerCase(text.substring(start + 1, end), Locale.ROOT)
                        : Placeholders.USER,
                end);
    }

    /** "#1" is a number and not a tag. */
    private int hashtag(int start) {
        int end = start + 1;
        boolean hasLetter = false;
        for (; isNamePart(at(end)) || (hasLetter && joinsLetters(end)); end += Character.charCount(at(end))) {
            hasLetter |= Character.isLetter(at(end));
        }
        if (!hasLetter) {
            return start;
        }
        sawHashtag = true;
        // Only the tag's own digits count: "#euro2016 300 fans" has no phone number.
        IdFinder.Id id = new IdFinder(text.substring(start, end)).in(1, end - start);
        if (id != null) {
            return add(id.placeholder(), end);
        }
        // A Chinese tag is closed by a second #, after which the sentence goes on.
        boolean closed = at(end) == '#' && Characters.scriptOf(at(start + 1)) == Script.HAN;
        return addWord("#" + Spelling.word(text.substring(start + 1, end), rules.language), closed ? end + 1 : end);
    }

    private int emoji(int start) {
        int first = at(start);
        StringBuilder emoji = new StringBuilder().appendCodePoint(first);
        int end = start + Character.charCount(first);
        if (Characters.isFlagHalf(first) && Characters.isFlagHalf(at(end))) {
            return add(text.substring(start, end + 2), end + 2);
        }
        for (int c = at(end); ; c = at(end)) {
            if (c == Characters.JOINER && Characters.isEmoji(at(end + 1))) {
                emoji.appendCodePoint(c).appendCodePoint(at(end + 1));
                end += Character.charCount(at(end + 1));
            } else if (Characters.modifiesEmoji(c)) {
                emoji.appendCodePoint(c);
            } else if (!Characters.isStyle(c)) {
                return add(emoji.toString(), end);
            }
            end += Character.charCount(c);
        }
    }

    private int endOfWord(int start) {
        int previous = at(start);
        Script script = Characters.scriptOf(previous);
        int end = start + Character.charCount(previous);
        while (script != Script.HAN) {
            int c = at(end);
            if (!Characters.isMark(c) && !continuesWord(previous, end, script)) {
                break;
            }
            previous = c;
            end += Character.charCount(c);
        }
        return end;
    }

    private boolean continuesWord(int previous, int position, Script script) {
        int c = at(position);
        int next = at(position + 1);
        if (Characters.startsWord(c) && !Characters.isApostrophe(c)) {
            return !isKeycap(position)
                    && !startsLink(position)
                    && (Characters.scriptOf(c) == script || (c == 'ー' && script == Script.HIRAGANA));
        }
        if (script == Script.SPACED && joinsLetters(position)) {
            return !Character.isDigit(previous);
        }
        if (script != Script.SPACED
                || !Characters.startsWord(next)
                || Characters.scriptOf(next) != script
                || startsLink(position + 1)
                || isKeycap(position + 1)) {
            return false;
        }
        if (c == '.' || c == ',' || c == ':') {
            return Character.isDigit(previous) && Character.isDigit(next);
        }
        return Characters.isApostrophe(c)
                || c == '-'
                || c == '_'
                || c == Characters.JOINER
                || c == Characters.NON_JOINER;
    }

    /** Whether letter-like marks lead from here to a letter. */
    private boolean joinsLetters(int position) {
        int end = position;
        int last = Math.min(text.length(), position + MOST_MARKS_IN_A_ROW);
        while (end < last && Characters.isLetterLike(text, end)) {
            end++;
        }
        return end > position
                && rules.keepsMarks
                && Character.isLetter(at(end))
                && Characters.startsWord(at(end))
                && !Characters.isApostrophe(at(end))
                && Characters.scriptOf(at(end)) == Script.SPACED
                && !startsLink(end);
    }

    private static boolean isNamePart(int c) {
        return c == '_' || Characters.startsWord(c) || Characters.isMark(c);
    }

    private int addWord(String word, int end) {
        return add(word.length() > Spelling.LONGEST_WORD ? Placeholders.LONG : word, end);
    }

    private int add(String token, int end) {
        lastAdded = token;
        sink.accept(token, 0, token.length());
        return end;
    }

    /** The code point here; a space past the end. */
    private int at(int position) {
        return position < text.length() ? text.codePointAt(position) : ' ';
    }
}
