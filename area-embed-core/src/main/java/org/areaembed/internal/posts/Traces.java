package org.areaembed.internal.posts;

import java.util.Set;
import java.util.regex.Pattern;

/** What a platform or a spreadsheet leaves in a cell, and is distinctive enough to be known in a file of any layout. */
final class Traces {
    /** Reddit's, and then the errors of spreadsheets, in several languages. They are listed, since "#YES!" is a post. */
    private static final Set<String> PLACEHOLDERS =
            Set.of(("[deleted],[removed],[deleted by user],[ Removed by Reddit ],"
                            + "#NAME?,#VALUE!,#REF!,#DIV/0!,#NUM!,#NULL!,#SPILL!,#CALC!,#FIELD!,#ERROR!,#WERT!,#BEZUG!,#ZAHL!,#ÜBERLAUF!,"
                            + "#NOM?,#VALEUR!,#NOMBRE!,#¿NOMBRE?,#¡VALOR!,#¡REF!,#¡DIV/0!,#¡NUM!,#NOME?,#VALOR!,#VALORE!,#RIF!,"
                            + "#NAAM?,#WAARDE!,#VERW!,#NAMN?,#VÄRDEFEL!,#NAVN?,#VERDI!,#VÆRDI!,#NIMI?,#ARVO!,#NAZWA?,#ARG!,#ИМЯ?,#ЗНАЧ!")
                    .split(","));

    private static final Pattern MENTION_MARKUP =
            Pattern.compile("<(?:a|span) [^<>]{0,500}?class=[\"']?[\\w -]{0,50}?\\b(?:mention|h-card)\\b");

    private static final Pattern BLUESKY_PROFILE = Pattern.compile("(?<![\\w./-])bsky\\.app/profile/[!-~]++");
    private static final Pattern BLUESKY_HANDLE =
            Pattern.compile("(?i)(?<![\\w@/-])@?[a-z\\d-]{1,63}+\\.bsky\\.social");

    /** Outside Reddit, "u" is also "you" or "und", as in "u/them" and "u/oder", so a short word after it is no name. */
    private static final Pattern REDDIT_HANDLE = Pattern.compile("(?<![\\p{L}\\p{M}\\p{N}/_'’-])(?:/u/|u/"
            + "(?![A-Za-z]{1,4}+(?![\\w\\\\-])|(?:yours|yourself|their|others?|(?:any|some|every)(?:one|body))\\b))"
            + "(?:[\\w-]|\\\\[_-]){3,20}+(?![\\p{L}\\p{M}])");

    private Traces() {}

    static boolean isPlaceholder(String cell) {
        return (cell.startsWith("[") || cell.startsWith("#")) && PLACEHOLDERS.contains(cell);
    }

    /** As Mastodon writes it: in paragraphs, or with the markup of a mention. */
    static boolean isHtml(String text) {
        return text.indexOf('<') >= 0
                && ((text.startsWith("<p>") && text.endsWith("</p>"))
                        || MENTION_MARKUP.matcher(text).find());
    }

    /** Those that a tokenizer would take for words. */
    static String withoutHandles(String written) {
        String text = written;
        if (text.contains("bsky.")) {
            text = BLUESKY_PROFILE.matcher(text).replaceAll("<url>");
            text = BLUESKY_HANDLE.matcher(text).replaceAll("<user>");
        }
        return text.contains("u/") ? REDDIT_HANDLE.matcher(text).replaceAll("<user>") : text;
    }
}
