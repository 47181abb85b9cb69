package org.areaembed.usage;

import java.util.Locale;

/** The ways to describe the text around a word. */
public enum Feature {
    /** The word as it was written, and how often each word occurs near it; five words to each side by default. */
    LOCAL_WORDS(5),
    /** How often each group's most frequent context words occur; 100 words to each side by default. */
    CONTEXTUAL_WORDS(100),
    /** How many words of the context are in each class of the lexicons, and in none; 100 words to each side by default. */
    WORD_CLASSES(100),
    /** The context's mixture of LDA topics; 100 words to each side by default. */
    TOPICS(100);

    final int defaultWindow;

    Feature(int defaultWindow) {
        this.defaultWindow = defaultWindow;
    }

    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
