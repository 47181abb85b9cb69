package org.areaembed.internal.tokens;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the words of one transcription, which has been through {@link Spelling#clean}. */
public final class WordScanner {
    private static final String JOINERS = "'_\u200c\u200d";

    /** Punctuation in other texts. Between letters they are syllable dots, stress marks, vowels and glottal stops. */
    private static final String INNER_SIGNS = ".\"%?&";

    /** SAMPA writes these after a letter. */
    private static final String DIACRITICS = "\\~=`";

    private static final String VOWELS = "aeiouyæøœ";
    private static final String SAMPA_VOWELS = "@{}&";
    private static final String BEFORE_SAMPA_LETTERS = "\"%?";
    private static final Pattern MORE_THAN_A_TONE = Pattern.compile("\\d{4}");

    /** Takes a word or an id, and where it stands. */
    private interface Finder {
        void accept(int start, int end, @Nullable String placeholder);
    }

    private final String text;
    private final Notation notation;
    private final int lastClosingBrace;
    private final boolean isPhonetic;

    private WordScanner(String text, Notation notation) {
        this.text = text;
        this.notation = notation;
        lastClosingBrace = text.lastIndexOf('}');
        isPhonetic = notation == Notation.SAMPA
                || (notation == Notation.USUAL
                        && (text.indexOf('@') >= 0 || Phonetics.hasSign(text) || hasVowelBrace()));
    }

    /** Runs of so many characters, with _ for the word's two ends. */
    public static void cut(String word, int characters, TokenScanner.Sink sink) {
        String padded = "_" + word + "_";
        int[] cuts = Characters.boundaries(padded);
        for (int first = 0; first == 0 || first + characters < cuts.length; first++) {
            sink.accept(padded, cuts[first], cuts[Math.min(cuts.length - 1, first + characters)]);
        }
    }

    /** The letters are folded only once the handles are out, since capitals help to tell those from SAMPA. */
    public static List<String> wordsOf(
            String text, Notation notation, UnaryOperator<String> folding, boolean splitsElisions) {
        String rest = folding.apply(Addresses.without(text.replace('’', '\''), notation));
        List<String> found = new ArrayList<>();
        new WordScanner(rest, notation).scan((start, end, placeholder) -> {
            if (splitsElisions && placeholder == null) {
                Elisions.split(rest.substring(start, end), found::add);
            } else {
                found.add(placeholder == null ? rest.substring(start, end) : placeholder);
            }
        });
        return found;
    }

    /** The text without its handles and links, and with a placeholder for each address and id. */
    public static String masked(String text, Notation notation) {
        String rest = Addresses.without(text, notation);
        Masking masking = new Masking(rest);
        new WordScanner(rest, notation).scan((start, end, placeholder) -> {
            if (placeholder != null) {
                masking.replace(start, end, placeholder);
            }
        });
        return masking.finish();
    }

    private void scan(Finder finder) {
        IdFinder ids = new IdFinder(text);
        for (int start = 0; start < text.length(); ) {
            int end = Math.max(endOfWord(start), Placeholders.endOf(text, start));
            IdFinder.Id id = ids.in(start, end);
            if (id != null && !(id.end() == end && hasOnlyTones(text.substring(start, end)))) {
                end = id.end();
                finder.accept(start, end, id.placeholder());
            } else if (end > start && end - start <= Spelling.LONGEST_WORD && !isBrokenOffAt(end)) {
                finder.accept(start, end, null);
            }
            start = Math.max(end, start + 1);
        }
    }

    /** The tones of four syllables have as many digits as a phone number. */
    private boolean hasOnlyTones(String word) {
        return notation != Notation.EARLIER
                && word.length() <= Spelling.LONGEST_WORD
                && Phonetics.hasSign(word)
                && !MORE_THAN_A_TONE.matcher(word).find()
                && word.chars().noneMatch(c -> c >= '6' && c <= '9');
    }

    private boolean isBrokenOffAt(int end) {
        return text.startsWith("-", end) && !text.startsWith("--", end) && !startsWord(end + 1);
    }

    private int endOfWord(int start) {
        if (!startsWord(start)) {
            return start;
        }
        int end = start + Character.charCount(at(start));
        while (isLetter(end) || Characters.isMark(at(end)) || joins(start, end) || followsLetter(start, end)) {
            end += Character.charCount(at(end));
        }
        return end;
    }

    private boolean startsWord(int position) {
        if (isLetter(position)) {
            return true;
        }
        // Some traditions write the tone before the syllable.
        int next = position;
        while (next < position + 3 && isPrefix(at(next))) {
            next++;
        }
        return next > position && isLetter(next);
    }

    private boolean isPrefix(int c) {
        return (notation != Notation.EARLIER && Phonetics.isTone(c))
                || (notation == Notation.SAMPA && BEFORE_SAMPA_LETTERS.indexOf(c) >= 0);
    }

    /** Any @ that is left is a schwa. */
    private boolean isLetter(int position) {
        int c = at(position);
        return Character.isLetterOrDigit(c)
                || switch (notation) {
                    case EARLIER -> false;
                    case USUAL -> c == '@' || (c == '{' && isVowelBrace(position));
                    case SAMPA -> SAMPA_VOWELS.indexOf(c) >= 0;
                };
    }

    private boolean hasVowelBrace() {
        int brace = text.indexOf('{');
        while (brace >= 0 && !isVowelBrace(brace)) {
            brace = text.indexOf('{', brace + 1);
        }
        return brace >= 0;
    }

    /** The vowel stands before a consonant. Any other brace is punctuation, or opens a remark such as {laughs}. */
    private boolean isVowelBrace(int position) {
        if (!Character.isLetter(at(position + 1)) || "aeiou".indexOf(at(position + 1)) >= 0) {
            return false;
        }
        if (position == 0 || !Character.isLetter(at(position - 1))) {
            return position > lastClosingBrace;
        }
        int end = position + 1;
        while (Character.isLetter(at(end))) {
            end++;
        }
        return at(end) != '}';
    }

    /** A sign that belongs to a word only if more of the word follows. */
    private boolean joins(int start, int position) {
        int c = at(position);
        int next = position + 1;
        if (c == ' ') {
            return false;
        }
        if (JOINERS.indexOf(c) >= 0 || (c == ':' && !Character.isDigit(at(position - 1)))) {
            return isLetter(next) || (isInnerSign(at(next)) && isSound(next + 1));
        }
        if (notation == Notation.EARLIER) {
            return false;
        }
        if (c == '}') {
            return isSound(next) && (start == 0 || at(start - 1) != '{') && Character.isLetter(at(position - 1));
        }
        boolean followsNumber = position - start <= 2 && Character.isDigit(at(start)) && notation != Notation.SAMPA;
        return !followsNumber
                && (Characters.isLetterLike(text, position) || isInnerSign(c) || (c == ':' && isPhonetic))
                && (isSound(next) || (at(next) != '.' && isInnerSign(at(next)) && isSound(next + 1)));
    }

    /** A sign that may also end a word. */
    private boolean followsLetter(int start, int position) {
        int c = at(position);
        if (c == ' ' || notation == Notation.EARLIER) {
            return false;
        }
        if (c == ':' && notation == Notation.USUAL) {
            // Outside a transcription it is punctuation, as after a speaker's name.
            String word = text.substring(Math.max(start, position - Spelling.LONGEST_WORD), position);
            return at(position - 1) != ':'
                    && (word.indexOf('@') >= 0
                            || word.indexOf('{') >= 0
                            || (isPhonetic && (Phonetics.hasSign(word) || VOWELS.indexOf(at(position - 1)) >= 0)));
        }
        return Phonetics.isTone(c)
                || (isPhonetic && DIACRITICS.indexOf(c) >= 0)
                || (notation == Notation.SAMPA && ":?'".indexOf(c) >= 0);
    }

    private boolean isInnerSign(int c) {
        return isPhonetic && INNER_SIGNS.indexOf(c) >= 0;
    }

    /** Only in SAMPA do digits stand for vowels. */
    private boolean isSound(int position) {
        return isLetter(position) && (notation == Notation.SAMPA || !Character.isDigit(at(position)));
    }

    /** The code point here; a space past the end. */
    private int at(int position) {
        return position < text.length() ? text.codePointAt(position) : ' ';
    }
}
