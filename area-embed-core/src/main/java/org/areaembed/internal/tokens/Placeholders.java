package org.areaembed.internal.tokens;

import java.net.URL;
import java.util.List;
import org.areaembed.internal.wording.Text;

/** The tokens that stand for what could name a person. */
public final class Placeholders {
    static final String USER = "<user>";
    static final String URL = "<url>";
    static final String EMAIL = "<email>";
    static final String PHONE = "<phone>";
    static final String ID = "<id>";
    static final String LONG = "<long>";

    private static final List<String> ALL = List.of(USER, URL, EMAIL, PHONE, ID, LONG);

    private Placeholders() {}

    public static boolean contains(String token) {
        return token.startsWith("<") && ALL.contains(token);
    }

    /** The end of a placeholder that the text has already, as an anonymized corpus does; or else {@code start}. */
    static int endOf(String text, int start) {
        if (text.charAt(start) == '<') {
            for (String placeholder : ALL) {
                if (text.startsWith(placeholder, start)) {
                    return start + placeholder.length();
                }
            }
        }
        return start;
    }

    /** A placeholder that a text holds; or else the empty string. */
    static String firstIn(String text) {
        return ALL.stream().filter(text::contains).findFirst().orElse("");
    }

    /** Returns a word's token, unless that is a placeholder, whose count is not the word's own. */
    public static String refuseFor(String word, String token) {
        if (contains(token) && !token.equals(word.strip())) {
            throw new IllegalArgumentException(Text.quote(word) + " was never counted on its own, only as " + token
                    + "."
                    + (token.equals(USER) || token.equals(URL)
                            ? " The tokenizer's keepingMentions() and keepingLinks() count handles and links one by one."
                            : ""));
        }
        return token;
    }
}
