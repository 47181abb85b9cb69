package org.areaembed.internal.posts;

import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;

/** The author's own words in a post that is written in HTML, with a placeholder for each mention and the address of each link. */
final class HtmlText implements NodeFilter {
    /** Its tree takes a hundred times the memory of the text. */
    static final int MOST_CHARS = 200_000;

    private static final String USER = "<user>";

    private final StringBuilder text = new StringBuilder();

    private HtmlText() {}

    static String of(String html) {
        HtmlText reader = new HtmlText();
        Jsoup.parseBodyFragment(html).body().filter(reader);
        return reader.text.toString().strip();
    }

    @Override
    public FilterResult head(Node node, int depth) {
        if (node instanceof TextNode words) {
            text.append(words.getWholeText());
        } else if (node instanceof Element element) {
            breakLineAt(element);
            if (element.nameIs("blockquote") || element.hasClass("quote-inline")) {
                return FilterResult.SKIP_ENTIRELY;
            }
            if (element.hasClass("h-card") || element.nameIs("a")) {
                text.append(link(element));
                return FilterResult.SKIP_ENTIRELY;
            }
        }
        return FilterResult.CONTINUE;
    }

    @Override
    public FilterResult tail(Node node, int depth) {
        if (node instanceof Element element && element.isBlock()) {
            breakLineAt(element);
        }
        return FilterResult.CONTINUE;
    }

    private void breakLineAt(Element element) {
        if (element.isBlock() || element.nameIs("br")) {
            text.append('\n');
        }
    }

    /** Mastodon gives a hashtag the class of a mention too, and other servers give a mention none. */
    private static String link(Element link) {
        String label = link.text();
        if (label.startsWith("#")
                || link.hasClass("hashtag")
                || link.attr("rel").equals("tag")) {
            return label;
        }
        if (label.startsWith("@") || link.hasClass("mention") || link.hasClass("h-card")) {
            return USER;
        }
        String address = link.attr("href").startsWith("http") ? link.attr("href") : "<url>";
        boolean isAddress = !label.contains(" ") && (label.contains(".") || label.contains(":"));
        return (isAddress ? "" : label) + " " + address + " ";
    }
}
