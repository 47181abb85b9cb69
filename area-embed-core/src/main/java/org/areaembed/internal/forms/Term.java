package org.areaembed.internal.forms;

import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.privacy.Privacy;

/**
 * What one token must look like, in the tokenizer's own spelling.
 *
 * @param pieces the text before, between and after its stars; a word has one piece
 */
public record Term(List<String> pieces) implements Serializable {
    static final Term ANY = new Term(List.of("", ""));

    public static Term word(String token) {
        return new Term(List.of(token));
    }

    public boolean isWord() {
        return pieces.size() == 1;
    }

    /** What every match starts with. */
    public String start() {
        return pieces.get(0);
    }

    /** A star stays within one word. With letters beside it, it matches no handle, link or placeholder. */
    public boolean matches(String token) {
        return isWord()
                ? start().equals(token)
                : equals(ANY) || (fits(token) && token.indexOf(' ') < 0 && Privacy.isImpersonal(token));
    }

    /** Whether it matches all that another term does. */
    boolean covers(Term other) {
        return isWord() ? equals(other) : fits(String.join("\0", other.pieces));
    }

    /** Its matches among sorted tokens. */
    public Stream<String> among(List<String> sorted) {
        int found = Collections.binarySearch(sorted, start());
        if (isWord()) {
            return found < 0 ? Stream.of() : Stream.of(start());
        }
        return IntStream.range(found < 0 ? ~found : found, sorted.size())
                .mapToObj(sorted::get)
                .takeWhile(token -> token.startsWith(start()))
                .filter(this::matches);
    }

    @Override
    public String toString() {
        return String.join("*", pieces);
    }

    private boolean fits(String token) {
        String last = pieces.get(pieces.size() - 1);
        if (!token.startsWith(start()) || !token.endsWith(last)) {
            return false;
        }
        int position = start().length();
        for (String piece : pieces.subList(1, pieces.size() - 1)) {
            position = token.indexOf(piece, position);
            if (position < 0) {
                return false;
            }
            position += piece.length();
        }
        return position <= token.length() - last.length();
    }
}
