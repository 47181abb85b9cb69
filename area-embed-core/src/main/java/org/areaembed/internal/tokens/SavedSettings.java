package org.areaembed.internal.tokens;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.areaembed.internal.format.BinaryWriter;
import org.jspecify.annotations.Nullable;

/**
 * What saving and loading need of one of the library's tokenizers.
 *
 * @param writer writes the kind and then the settings; absent if a file cannot hold them
 * @param hasEarlierRules whether it splits as the releases did that wrote format versions 1 and 2
 * @param withEarlierRules a copy of the tokenizer that does
 */
public record SavedSettings(
        @Nullable Consumer<BinaryWriter> writer, boolean hasEarlierRules, Supplier<Object> withEarlierRules) {
    public static final int OTHER = 0;
    public static final int SOCIAL = 1;
    public static final int WORDS = 2;

    /** Any other, followed by a hash of what it makes of the words of the file. */
    public static final int TRIED = 3;
}
