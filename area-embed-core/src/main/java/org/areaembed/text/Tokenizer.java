package org.areaembed.text;

import java.io.Serializable;
import java.util.Collection;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.areaembed.internal.forms.FormSyntax;
import org.areaembed.internal.tokens.Probes;
import org.areaembed.internal.wording.Text;

/**
 * Splits text into the words that are counted. A lambda will do, and works wherever the library's own tokenizers do. It must always
 * give the same tokens for the same text. While counting, the library calls it from one thread at a time. On Spark, everything that
 * it holds must be serializable.
 *
 * <pre>{@code
 * Tokenizer bySpaces = text -> List.of(text.toLowerCase(Locale.ROOT).split("\\s+"));
 * areas.collect(posts, bySpaces).save(Path.of("spaces.corpus"));
 * Corpus loaded = Corpus.load(Path.of("spaces.corpus"), bySpaces);
 * }</pre>
 */
@FunctionalInterface
public interface Tokenizer extends Serializable {
    /**
     * {@return the tokens of a text, in their order}
     *
     * @param text a post's text, which may be empty
     */
    List<String> tokenize(String text);

    /** Receives a token as a part of a string. */
    @FunctionalInterface
    interface Sink {
        /**
         * Takes the next token.
         *
         * @param text any string that holds the token
         * @param start the index of the token's first char
         * @param end the index after its last
         */
        void accept(String text, int start, int end);
    }

    /** A step of your own on a text or on one token. It must always give the same result for the same string. */
    @FunctionalInterface
    interface Step extends UnaryOperator<String>, Serializable {}

    /** A step of your own on all the tokens of a text. It must always give the same result for the same tokens. */
    @FunctionalInterface
    interface ListStep extends UnaryOperator<List<String>>, Serializable {}

    /** {@return the default tokenizer, for social media in any script} */
    static SocialTokenizer social() {
        return SocialTokenizer.DEFAULT;
    }

    /** {@return the tokenizer for transcriptions, and for cutting words into n-grams or morphs} */
    static WordTokenizer words() {
        return WordTokenizer.DEFAULT;
    }

    /**
     * Hands over the tokens of {@link #tokenize} one by one. Override it to count without making a string of each.
     *
     * @param text a post's text
     * @param sink takes each token
     */
    default void forEachToken(String text, Sink sink) {
        tokenize(text).forEach(token -> sink.accept(token, 0, token.length()));
    }

    /**
     * {@return the token under which a word or phrase is counted}
     *
     * @param word as a user would type it, such as "Soda"
     * @throws IllegalArgumentException if it has a wildcard, or is never counted as one token
     */
    default String normalize(String word) {
        List<String> tokens = tokenize(word);
        if (!tokens.equals(List.of(word))) {
            FormSyntax.requirePlain(word);
        }
        if (tokens.size() != 1) {
            throw new IllegalArgumentException(Text.quote(word) + " was never counted: the tokenizer "
                    + (tokens.isEmpty()
                            ? "drops it."
                            : "splits it into " + tokens + ". List it with the tokenizer's phrases(...) and count"
                                    + " the posts again."));
        }
        return tokens.get(0);
    }

    /** {@return the phrases that are counted as one token, in sorted order} */
    default List<String> phrases() {
        return List.of();
    }

    /**
     * Adds phrases, each counted as one token in place of its words. Where two start together, the longer wins. Only
     * {@link #social()} knows of punctuation between the words; any other tokenizer joins tokens that follow each other.
     *
     * @param added the phrases, as they would stand in a post; one of a single token changes nothing
     * @return a tokenizer with these phrases too
     * @throws IllegalArgumentException if this tokenizer does not {@linkplain #keepsWordsWhole keep words whole}, or one is a pattern
     */
    default Tokenizer phrases(Collection<String> added) {
        return new PhraseTokenizer(this, FormSyntax.plainPhrases(added));
    }

    /**
     * Adds phrases, as {@link #phrases(Collection)} does.
     *
     * @param first a phrase
     * @param more any others
     * @return a tokenizer with these phrases too
     */
    default Tokenizer phrases(String first, String... more) {
        return phrases(Stream.concat(Stream.of(first), Stream.of(more)).toList());
    }

    /** {@return false if tokens are pieces or runs of words, such as n-grams, from which a word cannot be removed} */
    default boolean keepsWordsWhole() {
        return true;
    }

    /**
     * {@return what identifies this tokenizer in a corpus or a model} Merging and loading are refused unless the descriptions and the
     * {@linkplain #phrases() phrases} agree.
     *
     * <p>The default is a fingerprint of how it splits some 37,000 made-up words, so the same lambda is recognized in another
     * program. Merging and loading also try the tokenizers on the words that were counted. A difference on any other word goes
     * unseen, so override this with a name and every setting if you keep several similar tokenizers.
     */
    default String description() {
        return Text.nameOf(this) + " tokenizer " + Probes.fingerprint(this::tokenize);
    }
}
