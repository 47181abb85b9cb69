package org.areaembed.text;

import java.io.Serializable;
import java.util.List;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.wording.Text;

/**
 * Splits text into the words that are counted. A lambda will do. While counting, the library calls a tokenizer from
 * one thread at a time.
 */
@FunctionalInterface
public interface Tokenizer extends Serializable {
    List<String> tokenize(String text);

    /** Receives a token as a part of a string. */
    @FunctionalInterface
    interface Sink {
        void accept(String text, int start, int end);
    }

    /** Hands over the tokens of {@link #tokenize} one by one. Override it to count without making a string of each. */
    default void forEachToken(String text, Sink sink) {
        tokenize(text).forEach(token -> sink.accept(token, 0, token.length()));
    }

    /** The default tokenizer, for social media in any script. */
    static SocialTokenizer social() {
        return SocialTokenizer.DEFAULT;
    }

    /** For transcriptions, and for cutting words into n-grams or morphs. */
    static WordTokenizer words() {
        return WordTokenizer.DEFAULT;
    }

    /**
     * The token under which a caller's word or phrase is counted.
     *
     * @throws IllegalArgumentException if it is never counted as one token
     */
    default String normalize(String word) {
        List<String> tokens = tokenize(word);
        if (tokens.size() != 1) {
            throw new IllegalArgumentException(Text.quote(word) + " was never counted: the tokenizer "
                    + (tokens.isEmpty()
                            ? "drops it."
                            : "splits it into " + tokens + ". List it with Tokenizer.social().phrases(...) and count"
                                    + " the posts again."));
        }
        return tokens.get(0);
    }

    /** The phrases that are counted as one token. */
    default List<String> phrases() {
        return List.of();
    }

    /** False if tokens are pieces of words, such as character n-grams, from which a word cannot be removed. */
    default boolean keepsWordsWhole() {
        return true;
    }

    /**
     * Identifies this tokenizer in a corpus; corpora merge only if theirs agree. The default is the class's name and a
     * hash of how it splits a fixed text. Override it if that cannot tell your settings apart.
     */
    default String description() {
        List<String> probe = tokenize("The Ladies' well-known CAFÉS weren't running, sooooo 1,000 @a #b :) a_b İı.");
        return Text.nameOf(this) + " tokenizer " + Hashes.fingerprint(out -> out.putStrings(probe));
    }
}
