package org.areaembed.internal.tokens;

import org.areaembed.internal.format.BinaryWriter;

/** Writes the kind of one of the library's tokenizers, and then its settings. */
public interface SavedSettings {
    int OTHER = 0;
    int SOCIAL = 1;
    int WORDS = 2;

    /** In the description of any other tokenizer. Older files have only what precedes it. */
    String BEFORE_CODE = ", code ";

    void writeTo(BinaryWriter out);
}
