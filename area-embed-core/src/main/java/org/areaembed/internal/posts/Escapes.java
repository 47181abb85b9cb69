package org.areaembed.internal.posts;

import java.nio.charset.StandardCharsets;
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

    /** What Python prints for bytes, as after text.encode("utf-8"). */
    private static final Pattern PYTHON_BYTES =
            Pattern.compile("b(['\"])(?:(?!\\1)[ -~&&[^\\\\]]|\\\\['\\\\nrt]|\\\\x\\p{XDigit}{2})*+\\1");

    private static final Pattern PYTHON_ESCAPE = Pattern.compile("\\\\(?:x(..)|.)");
    private static final Pattern BYTE_IN_WORD = Pattern.compile("(?<=\\p{L})<[c-f][0-9a-f]>|<[c-f][0-9a-f]>\\p{L}");

    private Escapes() {}

    static String undo(String written, Layout layout) {
        String text = undoR(undoPython(written));
        if (layout.has(Trait.ESCAPED_LINE_BREAKS) && text.indexOf('\\') >= 0) {
            text = JSON_STRING.matcher(text).matches()
                    ? StringEscapeUtils.unescapeJson(text.substring(1, text.length() - 1))
                    : text.replace("\\n", "\n");
        }
        if (isHtml(text, layout)) {
            text = HtmlText.of(text);
        }
        for (Layout.Replacement replacement : layout.replacements) {
            if (text.contains(replacement.mark())) {
                text = replacement.pattern().matcher(text).replaceAll(replacement.by());
            }
        }
        return Traces.withoutHandles(text);
    }

    static boolean isHtml(String text, Layout layout) {
        return layout.has(Trait.HTML) || Traces.isHtml(text);
    }

    /** Whether a byte of some unknown encoding is left in a word. Where a tag is closed, it is taken for a tag. */
    static boolean hasByteOfR(String text) {
        return text.indexOf('<') >= 0 && BYTE_IN_WORD.matcher(text).find() && !text.contains("</");
    }

    private static String undoPython(String text) {
        if (!(text.startsWith("b'") || text.startsWith("b\""))
                || !PYTHON_BYTES.matcher(text).matches()) {
            return text;
        }
        String bytes = PYTHON_ESCAPE
                .matcher(text.substring(2, text.length() - 1))
                .replaceAll(escape -> Matcher.quoteReplacement(
                        escape.group(1) == null
                                ? escape.group().translateEscapes()
                                : Character.toString(Integer.parseInt(escape.group(1), 16))));
        return new String(bytes.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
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
