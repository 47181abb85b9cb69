package org.areaembed.internal.tokens;

import org.areaembed.internal.format.BinaryWriter;

/** Writes the kind of one of the library's tokenizers, and then its settings. */
public interface SavedSettings {
    int OTHER = 0;
    int SOCIAL = 1;
    int WORDS = 2;

    /** Any other, followed by a hash of what it makes of the words of the file. */
    int TRIED = 3;

    void writeTo(BinaryWriter out);
}
