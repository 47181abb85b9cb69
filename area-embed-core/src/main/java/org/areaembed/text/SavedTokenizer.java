package org.areaembed.text;

import java.io.Serializable;
import java.util.List;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.format.BinaryReader;
import org.areaembed.internal.format.BinaryWriter;
import org.areaembed.internal.wording.Text;
import org.jspecify.annotations.Nullable;

/**
 * A tokenizer as a corpus or a model remembers it. Public for the library's other packages only.
 *
 * @param tokenizer absent after loading if it was the caller's own, or needs a Morfessor model
 */
public record SavedTokenizer(
        String description, List<String> phrases, @Nullable Tokenizer tokenizer) implements Serializable {
    private static final int OTHER = 0;
    private static final int SOCIAL = 1;
    private static final int WORDS = 2;

    public SavedTokenizer {
        phrases = List.copyOf(phrases);
    }

    public static SavedTokenizer of(Tokenizer tokenizer) {
        return new SavedTokenizer(tokenizer.description(), tokenizer.phrases(), tokenizer);
    }

    public static SavedTokenizer readFrom(BinaryReader in, int version) {
        String description = in.getString();
        List<String> phrases = in.getStrings();
        if (version == 1) {
            return new SavedTokenizer(description, phrases, VersionOneTokenizers.described(description, phrases));
        }
        return new SavedTokenizer(
                description,
                phrases,
                switch (in.getInt()) {
                    case OTHER -> null;
                    case SOCIAL -> SocialTokenizer.readSettings(in).phrases(phrases);
                    case WORDS -> WordTokenizer.readSettings(in);
                    default -> throw new IllegalArgumentException("its tokenizer is of no known kind");
                });
    }

    public void writeTo(BinaryWriter out) {
        out.putString(description);
        out.putStrings(phrases);
        if (tokenizer instanceof SocialTokenizer social) {
            out.putInt(SOCIAL);
            social.writeSettings(out);
        } else if (tokenizer instanceof WordTokenizer words && !words.needsModel()) {
            out.putInt(WORDS);
            words.writeSettings(out);
        } else {
            out.putInt(OTHER);
        }
    }

    /** The tokenizer itself. If it is absent, the error says to give it to the {@code load} of this type. */
    public Tokenizer require(String type) {
        if (tokenizer == null) {
            throw new AreaEmbedException("This was made with a tokenizer that a saved file does not hold ("
                    + description + "). Load it with " + type + ".load(file, tokenizer).");
        }
        return tokenizer;
    }

    /** With the tokenizer that the caller gave on loading, which must be the one that was used. */
    public SavedTokenizer with(Tokenizer given) {
        if (!splitsLike(of(given))) {
            throw new AreaEmbedException("The text was counted with " + this + ", not with " + of(given) + ".");
        }
        return of(given);
    }

    public boolean splitsLike(SavedTokenizer other) {
        return description.equals(other.description) && phrases.equals(other.phrases);
    }

    @Override
    public String toString() {
        return description + (phrases.isEmpty() ? "" : " and the phrases " + Text.some(phrases));
    }
}
