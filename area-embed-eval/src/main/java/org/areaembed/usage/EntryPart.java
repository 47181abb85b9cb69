package org.areaembed.usage;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.areaembed.internal.tokens.Placeholders;
import org.areaembed.text.Tokenizer;

/** One word of a lexicon's entry, or the beginning of one. */
record EntryPart(String text, boolean isOpen) {
    /** What a tokenizer may drop without changing what an entry means, as in "mr.", "'tis" and "and/or". */
    private static final Pattern HARMLESS = Pattern.compile(
            "(?U)[\\p{L}\\p{M}\\p{Nd}\\p{Cf}\\s*]|(?<![-.])[-.](?![-.])|[,'’‘`´\"]|(?<=\\w ?)[/&](?= ?\\w)");

    /** A run of stars hides letters, as in "bull****". */
    private static final Pattern NO_WILDCARD = Pattern.compile("^\\s*\\*|\\*[\\p{L}*]");

    /** The words of an entry. It has none if it would match what it does not say, as "a+" would match "a". */
    static List<EntryPart> of(String entry, Tokenizer tokenizer) {
        if (NO_WILDCARD.matcher(entry).find()) {
            return List.of();
        }
        List<EntryPart> parts = new ArrayList<>();
        for (String piece : entry.split("(?<=\\*)", -1)) {
            boolean isOpen = piece.endsWith("*");
            // A letter in place of the star keeps the hyphen of "fair-*", which the tokenizer would drop at a word's
            // end.
            List<String> tokens = tokenizer.tokenize(piece.replace('*', 'q'));
            if (!spell(tokens, piece)) {
                return List.of();
            }
            tokens.forEach(token -> parts.add(new EntryPart(token, false)));
            if (isOpen && !tokens.isEmpty()) {
                String beginning = parts.remove(parts.size() - 1).text.replaceFirst(".$", "");
                if (beginning.isEmpty() && !piece.endsWith(" *")) {
                    return List.of();
                }
                parts.add(new EntryPart(beginning, true));
            }
        }
        return parts;
    }

    boolean matches(String form) {
        return isOpen ? form.startsWith(text) : form.equals(text);
    }

    /** Whether some tokens have every sign of a text that matters, and no placeholder for a part of it. */
    private static boolean spell(List<String> tokens, String text) {
        String kept = String.join(" ", tokens);
        return tokens.stream().noneMatch(token -> Placeholders.contains(token) && !text.contains(token))
                && HARMLESS.matcher(text)
                        .replaceAll("")
                        .codePoints()
                        .distinct()
                        .allMatch(sign -> kept.indexOf(sign) >= 0);
    }
}
