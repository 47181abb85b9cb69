package org.areaembed.internal.boundaries;

import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.apache.commons.io.input.ProxyInputStream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.io.Content;
import org.areaembed.internal.io.InputFile;
import org.areaembed.internal.io.Refusal;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Text;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;

/**
 * Streams XML through the JDK's parser, within limits. A DOCTYPE is refused, so no entity is ever resolved. Prefixes are dropped
 * and not looked up, since ArcGIS uses one that it does not declare.
 */
final class XmlElements extends DefaultHandler2 {
    interface Handler {
        /** The outermost element's parent is an empty string. */
        void start(String name, String parent, Attributes attributes);

        /** The text is that since the last tag. */
        default void end(String name, String parent, CharSequence text) {}
    }

    private static final int DEEPEST = 100;
    private static final int MOST_NAMES = 10_000;
    private static final long MOST_TEXT_BYTES = Math.min(1 << 29, Refusal.heapShare(16));

    private final Handler handler;
    private final Deque<String> open = new ArrayDeque<>();
    private final StringBuilder text = new StringBuilder();

    /** The parser keeps every name that it has seen. */
    private final Set<String> names = new HashSet<>();

    private long bytesSinceTag;

    private XmlElements(Handler handler) {
        this.handler = handler;
    }

    /** The charset overrides the one that the file states. */
    static void read(Content content, @Nullable Charset charset, Handler handler) throws IOException {
        XmlElements elements = new XmlElements(handler);
        InputStream bytes = elements.limited(content.bytes());
        InputSource source =
                charset == null ? new InputSource(bytes) : new InputSource(InputFile.open("", bytes, charset));
        try {
            SAXParser parser = SAXParserFactory.newDefaultInstance().newSAXParser();
            parser.setProperty("http://xml.org/sax/properties/lexical-handler", elements);
            parser.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            // Newer JDKs count each &amp; against these. No other entity gets past the DOCTYPE.
            parser.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
            parser.setProperty("jdk.xml.totalEntitySizeLimit", "0");
            parser.parse(source, elements);
        } catch (UnsupportedEncodingException e) {
            throw new Refusal("it names an unknown encoding. Name one with Areas.reader().encoding(charset).");
        } catch (SAXParseException e) {
            // The parser's own message may quote the file.
            throw new Refusal(
                    e.getException() instanceof CharConversionException
                            ? "it is not text in the encoding that it states, or else in UTF-8. Name its encoding with Areas.reader().encoding(charset)."
                            : "its XML is damaged or was cut short (line " + e.getLineNumber() + ", column "
                                    + e.getColumnNumber() + "). In a text, & must be written &amp;.");
        } catch (SAXException | ParserConfigurationException e) {
            throw new Refusal("its XML is damaged.");
        }
    }

    static String attribute(Attributes attributes, String name) {
        return Objects.requireNonNullElse(attributes.getValue(name), "");
    }

    @Override
    public void startDTD(String name, @Nullable String publicId, @Nullable String systemId) {
        throw name.equalsIgnoreCase("kml")
                ? new AreaEmbedException(
                        "It has a DOCTYPE, which KML never needs and which could pull in other files. Delete it.")
                : BoundaryFiles.noBoundaries("it is a web page or other XML, but not KML");
    }

    @Override
    public void startElement(String uri, String localName, String qualifiedName, Attributes attributes) {
        remember(qualifiedName);
        for (int attribute = 0; attribute < attributes.getLength(); attribute++) {
            remember(attributes.getQName(attribute));
        }
        if (open.size() == DEEPEST - 1) {
            throw new AreaEmbedException("Its XML is nested " + DEEPEST + " deep or more.");
        }
        String name = qualifiedName.substring(qualifiedName.indexOf(':') + 1);
        handler.start(name, parent(), attributes);
        open.push(name);
        startText();
    }

    @Override
    public void characters(char[] chars, int start, int length) {
        text.append(chars, start, length);
    }

    @Override
    public void endElement(String uri, String localName, String qualifiedName) {
        handler.end(open.pop(), parent(), text);
        startText();
    }

    @Override
    public void processingInstruction(String target, String data) {
        remember(target);
    }

    private String parent() {
        return open.isEmpty() ? "" : open.element();
    }

    private void startText() {
        text.setLength(0);
        bytesSinceTag = 0;
    }

    private void remember(String name) {
        if (names.add(name) && names.size() > MOST_NAMES) {
            throw new AreaEmbedException("Its XML has over " + Text.whole(MOST_NAMES) + " different names.");
        }
    }

    /** The parser holds a whole tag, comment or CDATA section before it tells of it. */
    private InputStream limited(InputStream bytes) {
        return new ProxyInputStream(bytes) {
            @Override
            protected void afterRead(int count) throws IOException {
                Workers.stopIfInterrupted();
                bytesSinceTag += count;
                if (bytesSinceTag > MOST_TEXT_BYTES) {
                    throw Refusal.beyondHeap("one text or list of coordinates in it takes", MOST_TEXT_BYTES);
                }
            }
        };
    }
}
