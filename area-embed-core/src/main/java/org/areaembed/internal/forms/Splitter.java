package org.areaembed.internal.forms;

import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.tokens.Phrases.Run;

/** Gives a text's tokens together with the punctuation between them, as far as a tokenizer knows it. */
public interface Splitter {
    Run split(String text);

    /** {@code tokenize} is the tokenizer's own, and serves if it knows no punctuation. */
    static Splitter of(Object tokenizer, Function<String, List<String>> tokenize) {
        if (tokenizer instanceof Splitter splitter) {
            return splitter;
        }
        return Insides.isDeclared(tokenizer, Splitter.class)
                ? Insides.convert(tokenizer, Splitter.class)
                : text -> new Run(tokenize.apply(text), new BitSet());
    }
}
