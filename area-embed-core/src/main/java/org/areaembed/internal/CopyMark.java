package org.areaembed.internal;

/**
 * A hash of a post's tokens that its copies share. Copies often differ in a handle, a link, a number or a hashtag, so those
 * are left out where enough text remains. Two people can write the same few words, so a short post has no mark.
 */
public final class CopyMark {
    public static final long NONE = 0;

    private static final int FEWEST_TOKENS = 5;
    private static final int FEWEST_PLAIN_WORDS = 8;

    /** What five words take, for tokens that are pieces of words. */
    private static final int FEWEST_CHARACTERS = 25;

    private static final long KIND = 3;
    private static final long PLACEHOLDER = 0;
    private static final long PLAIN_WORD = 1;
    private static final long OTHER = 2;

    private long ofTokens;
    private long ofPlainWords;
    private int tokens;
    private int plainWords;

    /** What {@link #add} takes, so that a caller can keep it for each word. */
    public static long codeOf(String token) {
        long kind = token.startsWith("<") && token.endsWith(">")
                ? PLACEHOLDER
                : !token.isEmpty()
                                && Character.isLetter(token.codePointAt(0))
                                && token.chars().noneMatch(Character::isDigit)
                        ? PLAIN_WORD
                        : OTHER;
        return (Hashes.of(token) & ~KIND) | kind;
    }

    public void add(long code) {
        if ((code & KIND) != PLACEHOLDER) {
            ofTokens = Hashes.mix(ofTokens + code);
            tokens++;
        }
        if ((code & KIND) == PLAIN_WORD) {
            ofPlainWords = Hashes.mix(ofPlainWords + code);
            plainWords++;
        }
    }

    /** The mark of the text whose tokens were added, or {@link #NONE}. */
    public long of(String text, boolean tokensAreWords) {
        if (tokens < FEWEST_TOKENS || (!tokensAreWords && text.length() < FEWEST_CHARACTERS)) {
            return NONE;
        }
        return plainWords >= FEWEST_PLAIN_WORDS ? ofPlainWords : ofTokens;
    }
}
