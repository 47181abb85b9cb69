package org.areaembed.internal.counting;

import java.util.function.IntFunction;
import org.areaembed.internal.format.Hashes;

/**
 * Hashes of a post's tokens that its copies share. Copies often differ in a handle, a link, a number or a hashtag, so those
 * are left out where enough text remains. Those that differ in a name still begin or end alike. Two people can write the same few
 * words, so a short post has no mark. It is filled again for each post.
 */
final class CopyMark {
    static final int NONE = 0;

    /** The mark of what follows "RT @name", which says itself that it is a copy. */
    static final int QUOTED = 1;

    static final int FEWEST_PLAIN_WORDS = 6;

    private static final int FEWEST_TOKENS = 5;
    private static final int WORDS_IN_END = 4;

    /** What five words take, for tokens that are pieces of words. */
    private static final int FEWEST_CHARACTERS = 25;

    private static final long KIND = 3;
    private static final long PLACEHOLDER = 0;
    private static final long PLAIN_WORD = 1;
    private static final long OTHER = 2;

    private final long[] lastWords = new long[WORDS_IN_END];
    private long ofTokens;
    private long ofPlainWords;
    private long ofFirstWords;
    private int tokens;
    private int plainWords;

    /** What {@link #add} takes, so that a caller can keep it for each word. */
    static long codeOf(String token) {
        boolean isPlain = !token.isEmpty()
                && Character.isLetter(token.codePointAt(0))
                && token.chars().noneMatch(Character::isDigit);
        long kind = token.startsWith("<") && token.endsWith(">") ? PLACEHOLDER : isPlain ? PLAIN_WORD : OTHER;
        return (Hashes.of(token) & ~KIND) | kind;
    }

    /** Where a retweet begins among some tokens, or else their number. */
    static int startOfQuotation(int tokens, IntFunction<String> tokenAt) {
        for (int index = 0; index < tokens - 1; index++) {
            if (tokenAt.apply(index).equalsIgnoreCase("rt")
                    && (tokenAt.apply(index + 1).equals("<user>")
                            || tokenAt.apply(index + 1).startsWith("@"))) {
                return index;
            }
        }
        return tokens;
    }

    static int shortened(long mark) {
        return (int) (mark >> Integer.SIZE);
    }

    void add(long code) {
        if ((code & KIND) != PLACEHOLDER) {
            ofTokens = Hashes.mix(ofTokens + code);
            tokens++;
        }
        if ((code & KIND) == PLAIN_WORD) {
            ofPlainWords = Hashes.mix(ofPlainWords + code);
            lastWords[plainWords++ % WORDS_IN_END] = code;
            ofFirstWords = plainWords == WORDS_IN_END ? ofPlainWords : ofFirstWords;
        }
    }

    /** Gives the entry the marks of the text whose tokens were added, and starts afresh. */
    void moveTo(LedgerEntry entry, String text, boolean tokensAreWords) {
        boolean isShort = tokens < FEWEST_TOKENS || (!tokensAreWords && text.length() < FEWEST_CHARACTERS);
        entry.text = isShort ? NONE : plainWords >= FEWEST_PLAIN_WORDS ? ofPlainWords : ofTokens;
        // Unrelated texts share too many pieces of words for near copies to be told by them.
        boolean hasEnds = tokensAreWords && plainWords >= FEWEST_PLAIN_WORDS;
        long ofLastWords = 0;
        for (int index = 0; index < WORDS_IN_END; index++) {
            ofLastWords = Hashes.mix(ofLastWords + lastWords[(plainWords + index) % WORDS_IN_END]);
        }
        entry.head = hasEnds ? shortened(ofFirstWords) : NONE;
        entry.tail = hasEnds ? shortened(ofLastWords) : NONE;
        ofTokens = 0;
        ofPlainWords = 0;
        tokens = 0;
        plainWords = 0;
    }
}
