package org.areaembed.internal.io;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.ProxyInputStream;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Text;
import org.dhatim.fastexcel.reader.CellAddress;

/** Goes through a workbook before fastexcel does, which checks no checksum and believes every size and index that it reads. */
final class WorkbookCheck {
    private static final Pattern PARTS_READ =
            Pattern.compile("(?i)\\[Content_Types].xml|xl/(?!calcChain)(_rels/|worksheets/)?[^/]+\\.(xml|rels)");
    private static final int MOST_ROW_BYTES = 8 << 20;
    private static final int MOST_COLUMNS = 16_384;
    private static final int MOST_ROWS = 1 << 20;
    private static final int DEEPEST = 100;

    /** Real workbooks unpack to some ten times their size. */
    private static final int MOST_GROWTH = 200;

    /** fastexcel visits every place in a row up to its last cell, and every array formula for every cell. */
    private static final long MOST_STEPS = 500_000_000;

    private static final int BYTES_OF_EMPTY_STRING = 56;

    private final long mostHeld = Refusal.heapShare(3);
    private final long mostUnpacked;
    private long unpacked;
    private long held;
    private long steps;
    private long rowBytes;
    private long strings;
    private long highestString = -1;
    private String stringsStated = "";
    private boolean hasStyles;
    private boolean asksToCompute;
    private boolean hasResults;

    // Where the pass is within a part.
    private int rows;
    private int column;
    private int arrayFormulas;
    private boolean isInString;
    private boolean isSharedString;
    private boolean isFormula;

    WorkbookCheck(String name, byte[] workbook) throws IOException, XMLStreamException {
        mostUnpacked = (long) MOST_GROWTH * workbook.length + 4L * MOST_ROW_BYTES;
        Map<String, Long> stringsIn = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        try (ZipMembers zip = new ZipMembers(name, new SeekableInMemoryByteChannel(workbook))) {
            for (String part = zip.next(); part != null; part = zip.next()) {
                if (part.equalsIgnoreCase("xl/workbook.bin")) {
                    throw FileKind.XLSB.refusal();
                }
                if (PARTS_READ.matcher(part).matches()) {
                    long before = strings;
                    check(counted(zip.content()));
                    stringsIn.put("/" + part, strings - before);
                }
            }
        }
        if (highestString >= stringsIn.getOrDefault(stringsStated, 0L)) {
            throw new XMLStreamException("A cell refers to a text that is not there.");
        }
    }

    boolean hasStyles() {
        return hasStyles;
    }

    /** Whether the writer put 0 for every formula's result, and left the computing to Excel, as XlsxWriter does. */
    boolean hasOnlyDummyResults() {
        return asksToCompute && !hasResults;
    }

    private void check(InputStream part) throws IOException, XMLStreamException {
        XMLInputFactory factory = new InputFactoryImpl();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        rows = 0;
        arrayFormulas = 0;
        rowBytes = 0;
        XMLStreamReader xml = factory.createXMLStreamReader(part);
        int depth = 0;
        while (xml.hasNext()) {
            xml.next();
            if (xml.isStartElement()) {
                start(xml);
                // Reading an element's text goes on to its end.
                if (xml.isStartElement() && ++depth > DEEPEST) {
                    throw new XMLStreamException("It is nested too deep.");
                }
            } else if (xml.isEndElement()) {
                depth--;
                end(xml.getLocalName());
            }
        }
        // The checksum comes last.
        IOUtils.consume(part);
    }

    private void start(XMLStreamReader xml) throws IOException, XMLStreamException {
        switch (xml.getLocalName()) {
            case "workbook" -> {
                if (String.valueOf(xml.getNamespaceURI()).contains("purl.oclc.org")) {
                    throw new Refusal("it is a Strict Open XML workbook. Save it as an ordinary .xlsx, or as CSV.");
                }
            }
            case "Override" -> {
                String type = String.valueOf(xml.getAttributeValue(null, "ContentType"));
                hasStyles |= type.endsWith(".styles+xml");
                if (type.endsWith(".sharedStrings+xml")) {
                    stringsStated = String.valueOf(xml.getAttributeValue(null, "PartName"));
                }
            }
            case "calcPr" -> asksToCompute = "1".equals(xml.getAttributeValue(null, "fullCalcOnLoad"));
            case "si" -> {
                isInString = true;
                strings++;
                hold(BYTES_OF_EMPTY_STRING);
            }
            case "t" -> {
                if (isInString) {
                    String text = xml.getElementText();
                    hold((text.chars().allMatch(c -> c <= 0xff) ? 1L : 2L) * text.length());
                }
            }
            case "row" -> {
                column = 0;
                if (++rows > MOST_ROWS) {
                    throw new Refusal("a sheet has over " + Text.count(MOST_ROWS, "row") + ", more than Excel allows.");
                }
            }
            case "c" -> startCell(xml);
            case "f" -> {
                isFormula = true;
                arrayFormulas += "array".equals(xml.getAttributeValue(null, "t")) ? 1 : 0;
                if (xml.getAttributeValue(null, "ref") != null) {
                    hold(4 * BYTES_OF_EMPTY_STRING + 2L * xml.getElementText().length());
                }
            }
            case "v" -> takeValue(xml.getElementText());
            default -> {}
        }
    }

    private void startCell(XMLStreamReader xml) throws IOException, XMLStreamException {
        String address = xml.getAttributeValue(null, "r");
        String type = xml.getAttributeValue(null, "t");
        int next = address == null ? column + 1 : new CellAddress(address).getColumn() + 1;
        if (next <= column || next > MOST_COLUMNS) {
            throw new XMLStreamException("A cell is out of place.");
        }
        if ("d".equals(type)) {
            throw new Refusal("it stores dates in a way that Excel does not. Save it again from Excel, or as CSV.");
        }
        steps += next - column + 10L * arrayFormulas;
        if (steps > MOST_STEPS) {
            throw new Refusal("it has over " + Text.count(MOST_STEPS, "cell")
                    + ", empty ones included, or thousands of array formulas. Save the table as CSV.");
        }
        column = next;
        isSharedString = "s".equals(type);
    }

    private void takeValue(String value) {
        if (isSharedString && !value.isEmpty()) {
            highestString = Math.max(highestString, Long.parseLong(value));
        }
        hasResults |= isFormula && !value.isEmpty() && !value.equals("0");
    }

    private void end(String element) {
        if (element.equals("row") || element.equals("si")) {
            isInString = false;
            rowBytes = 0;
        } else if (element.equals("c")) {
            isSharedString = false;
            isFormula = false;
        } else if (element.equals("sheetData")) {
            // What follows the rows is never held.
            rowBytes = Long.MIN_VALUE;
        }
    }

    private void hold(long bytes) throws IOException {
        held += bytes;
        if (held > mostHeld) {
            throw Refusal.beyondHeap("its texts, which a workbook keeps apart from its rows, take", mostHeld);
        }
    }

    private InputStream counted(InputStream part) {
        return new ProxyInputStream(part) {
            @Override
            protected void afterRead(int bytes) throws IOException {
                Workers.stopIfInterrupted();
                unpacked += bytes;
                rowBytes += Math.max(0, bytes);
                if (rowBytes > MOST_ROW_BYTES) {
                    throw new Refusal(
                            "one of its rows, texts or lists of styles has over " + (MOST_ROW_BYTES >> 20) + " MB.");
                }
                if (unpacked > mostUnpacked) {
                    throw new Refusal("it unpacks to over " + MOST_GROWTH + " times its size. Save the table as CSV.");
                }
            }
        };
    }
}
