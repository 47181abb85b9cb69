package org.areaembed.text;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Files of format version 1 hold only a tokenizer's description, which names each of its settings. */
final class VersionOneTokenizers {
    private static final Pattern SOCIAL = Pattern.compile("Tokenizer\\.social\\(\\)(?:\\.language\\(([^)]*)\\))?"
            + "(\\.keepingCase\\(\\))?(\\.keepingMentions\\(\\))?(\\.keepingLinks\\(\\))?");
    private static final Pattern WORDS = Pattern.compile("Tokenizer\\.words\\(\\)(\\.keepingCase\\(\\))?"
            + "(\\.foldingAccents\\(\\))?(?:\\.characterNgrams\\((\\d)\\))?(?:\\.wordNgrams\\((\\d)\\))?");

    private VersionOneTokenizers() {}

    /** Null unless the tokenizer was the library's and needs no model. */
    static @Nullable Tokenizer described(String description, List<String> phrases) {
        Matcher social = SOCIAL.matcher(description);
        if (social.matches()) {
            return new SocialTokenizer(
                    Locale.forLanguageTag(Objects.toString(social.group(1), "")),
                    social.group(2) != null,
                    social.group(3) != null,
                    social.group(4) != null,
                    List.copyOf(phrases));
        }
        Matcher words = WORDS.matcher(description);
        return words.matches()
                ? new WordTokenizer(
                        words.group(1) != null,
                        words.group(2) != null,
                        Integer.parseInt(Objects.toString(words.group(3), "0")),
                        Integer.parseInt(Objects.toString(words.group(4), "1")),
                        null)
                : null;
    }
}
