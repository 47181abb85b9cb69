package org.areaembed.internal.tokenizers;

import java.util.Collection;
import java.util.List;
import org.areaembed.internal.forms.Forms;
import org.areaembed.internal.forms.MarkedSets;
import org.areaembed.internal.forms.Speller;
import org.areaembed.internal.forms.Splitter;
import org.areaembed.internal.tokens.Phrases;
import org.areaembed.internal.wording.Text;
import org.areaembed.text.Tokenizer;

/** Splits as another tokenizer does, and carries variant sets to wherever posts are counted, Spark's executors included. */
public record MarkingTokenizer(Tokenizer words, List<List<Forms>> sets) implements Tokenizer, Splitter {

    /** The tokenizer that does the splitting. */
    public static Tokenizer plain(Tokenizer tokenizer) {
        return tokenizer instanceof MarkingTokenizer marking ? marking.words : tokenizer;
    }

    public static MarkedSets setsOf(Tokenizer tokenizer) {
        return tokenizer instanceof MarkingTokenizer marking
                ? MarkedSets.of(marking.sets, spellerOf(marking.words))
                : MarkedSets.NONE;
    }

    public static Speller spellerOf(Tokenizer tokenizer) {
        return new Speller(
                Splitter.of(tokenizer, tokenizer::tokenize), tokenizer::normalize, tokenizer.keepsWordsWhole());
    }

    @Override
    public List<String> tokenize(String text) {
        return words.tokenize(text);
    }

    @Override
    public Phrases.Run split(String text) {
        return Splitter.of(words, words::tokenize).split(text);
    }

    @Override
    public void forEachToken(String text, Sink sink) {
        words.forEachToken(text, sink);
    }

    @Override
    public String normalize(String word) {
        return words.normalize(word);
    }

    @Override
    public List<String> phrases() {
        return words.phrases();
    }

    @Override
    public Tokenizer phrases(Collection<String> added) {
        return new MarkingTokenizer(words.phrases(added), sets);
    }

    @Override
    public boolean keepsWordsWhole() {
        return words.keepsWordsWhole();
    }

    @Override
    public String description() {
        return words.description();
    }

    @Override
    public String toString() {
        return Text.describe(words) + ", counting " + Text.count(sets.size(), "variant set");
    }
}
