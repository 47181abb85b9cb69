package org.areaembed.internal.posts;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.areaembed.internal.io.Cells;

/** A whole account in one cell, as pandas writes a dict. Its counts change from post to post, so the cell is no id. */
final class AuthorObjects {
    private static final List<String> KEYS =
            List.of("id_str", "id", "did", "acct", "screen_name", "username", "handle");
    private static final Pattern START = Pattern.compile("\\[?\\{\\s*+['\"]|list\\(\\w++ = ");
    private static final String STRING = "'(?:[^'\\\\]++|\\\\.)*+'|\"(?:[^\"\\\\]++|\\\\.)*+\"";

    /** A bracket, or a string with its plain value if it is a key. No JSON parser reads Python's None or datetime(...). */
    private static final Pattern PART =
            Pattern.compile("[\\[\\]{}]|(" + STRING + ")(?:\\s*+:\\s*+(" + STRING + "|[\\w.+-]++(?=\\s*+[,}])))?");

    private AuthorObjects() {}

    static boolean isObject(String cell) {
        return (cell.startsWith("{") || cell.startsWith("[") || cell.startsWith("list("))
                && START.matcher(cell).lookingAt();
    }

    /** Its own id or handle, and not that of an object within it; or an empty string. */
    static String idIn(String object) {
        Map<String, String> members = new HashMap<>();
        int depth = 0;
        for (Matcher part = PART.matcher(object); part.find(); ) {
            if (part.group(1) == null) {
                depth += "[{".contains(part.group()) ? 1 : -1;
            } else if (depth == 1 && part.group(2) != null) {
                members.put(unquoted(part.group(1)), unquoted(part.group(2)));
            }
        }
        return KEYS.stream()
                .map(key -> members.getOrDefault(key, ""))
                .filter(id -> !Cells.isMissing(id))
                .findFirst()
                .orElse("");
    }

    private static String unquoted(String value) {
        return value.startsWith("'") || value.startsWith("\"") ? value.substring(1, value.length() - 1) : value;
    }
}
