package org.areaembed.internal.posts;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import org.areaembed.internal.posts.Layout.Trait;

/** Undoes what a tool did to a text. */
final class Escapes {
    private static final String NEXT_BYTE = "<(?:U\\+00)?[89abAB]\\p{XDigit}>";

    /** A code point, or the bytes of one in UTF-8, as R writes what its locale lacks. */
    private static final Pattern R_ESCAPE =
            Pattern.compile("<U\\+(\\p{XDigit}{4}|00(?:0\\p{XDigit}|10)\\p{XDigit}{4})>|<[cd][0-9a-f]>" + NEXT_BYTE
                    + "|<e[0-9a-f]>(?:" + NEXT_BYTE + "){2}|<f[0-3]>(?:" + NEXT_BYTE + "){3}");

    private static final Pattern LAST_HEX_PAIR = Pattern.compile("\\p{XDigit}{2}(?=>)");

    /** What Python's json.dumps writes: ASCII in quotes, with every other quote and backslash escaped. */
    private static final Pattern JSON_STRING =
            Pattern.compile("\"(?:[ -~&&[^\"\\\\]]++|\\\\[\"\\\\bfnrt]|\\\\u\\p{XDigit}{4})*+\"");

    private Escapes() {}

    static String undo(String written, Layout layout) {
        String text = undoR(written);
        if (layout.has(Trait.ESCAPED_LINE_BREAKS) && text.indexOf('\\') >= 0) {
            text = JSON_STRING.matcher(text).matches()
                    ? StringEscapeUtils.unescapeJson(text.substring(1, text.length() - 1))
                    : text.replace("\\n", "\n");
        }
        if (layout.has(Trait.HTML)) {
            text = HtmlText.of(text);
        }
        for (Layout.Replacement replacement : layout.replacements) {
            if (text.contains(replacement.mark())) {
                text = replacement.pattern().matcher(text).replaceAll(replacement.by());
            }
        }
        return text;
    }

    /** A table of any layout may have been through R. */
    static String undoR(String cell) {
        return cell.indexOf('<') < 0
                ? cell
                : R_ESCAPE.matcher(cell)
                        .replaceAll(escape -> Matcher.quoteReplacement(Character.toString(codePoint(escape))));
    }

    /** Not by a decoder, which would refuse the halves of an emoji that R on Windows encodes one by one. */
    private static int codePoint(MatchResult escape) {
        if (escape.group(1) != null) {
            return Integer.parseInt(escape.group(1), 16);
        }
        List<Integer> bytes = LAST_HEX_PAIR
                .matcher(escape.group())
                .results()
                .map(pair -> Integer.parseInt(pair.group(), 16))
                .toList();
        return bytes.stream()
                .skip(1)
                .reduce(bytes.get(0) & (0x7f >> bytes.size()), (high, low) -> high << 6 | (low & 0x3f));
    }
}
