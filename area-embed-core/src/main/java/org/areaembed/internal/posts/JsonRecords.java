package org.areaembed.internal.posts;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.function.ObjLongConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.areaembed.internal.io.Archives;
import org.areaembed.internal.io.InputFile;
import org.areaembed.internal.io.LimitedReader;
import org.areaembed.internal.io.Lines;
import org.areaembed.internal.wording.Text;

/** Cuts JSON Lines, or one JSON document, into records of bounded size. */
final class JsonRecords {
    static final int PEEK_CHARS = 4096;

    /** Members that are large, and say nothing of the post's own text, author or place. */
    static final Set<String> BULK = Set.of(
            "entities",
            "extended_entities",
            "retweeted_status",
            "quoted_status",
            "context_annotations",
            "referenced_tweets");

    private static final int MOST_CHARS = 20_000_000;

    /** A value of two characters can take 200 bytes in a tree. */
    private static final int MOST_VALUES = 500_000;

    private static final int DEEPEST = 100;
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(DEEPEST)
                    .maxStringLength(MOST_CHARS)
                    .build())
            // Python writes a missing value as NaN.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .enable(JsonReadFeature.ALLOW_RS_CONTROL_CHAR)
            .build();

    private static final Pattern JSON_START = Pattern.compile("[\\s\\x1e]*+(\\{\\s*[\"}]|\\[\\s*[{\\]])");

    /** Twitter's archive gives its array to a variable of JavaScript. */
    private static final Pattern ASSIGNMENT = Pattern.compile("\\s*+\\w++(?:\\.\\w++)++ *+=\\s*+(?=\\[)");

    /** An array, or an object that was printed over several lines. */
    private static final Pattern DOCUMENT_START = Pattern.compile("[\\s\\x1e]*+(\\[|\\{[ \\t]*\\r?\\n)");

    private static final Pattern COLLECTION = Pattern.compile(
            "\"type\"\\s*+:\\s*+\"FeatureCollection\"|\\A\\s*+\\{\\s*+\"features\"\\s*+:\\s*+\\[\\s*+\\{");

    private final String file;
    private final ObjLongConsumer<JsonNode> records;
    private final LongConsumer malformedLines;
    private int values;
    private long line;

    /** Each gets the line too. */
    JsonRecords(String file, ObjLongConsumer<JsonNode> records, LongConsumer malformedLines) {
        this.file = file;
        this.records = records;
        this.malformedLines = malformedLines;
    }

    static boolean isJson(String file, String start) {
        return Archives.plainName(file).matches(".*\\.(jsonl?|ndjson|geojson[ls]?)")
                || JSON_START.matcher(start).lookingAt()
                || ASSIGNMENT.matcher(start).lookingAt();
    }

    void read(BufferedReader reader) throws IOException {
        String start = InputFile.peek(reader, PEEK_CHARS);
        Matcher assignment = ASSIGNMENT.matcher(start);
        boolean isCollection = COLLECTION.matcher(start).find();
        if (assignment.lookingAt()) {
            for (int skipped = 0; skipped < assignment.end(); skipped++) {
                reader.read();
            }
            readDocument(reader, false, true);
        } else if (isCollection || DOCUMENT_START.matcher(start).lookingAt()) {
            readDocument(reader, isCollection, false);
        } else {
            readLines(reader);
        }
    }

    private void readLines(BufferedReader reader) throws IOException {
        Lines lines = new Lines(reader, MOST_CHARS);
        for (String text = lines.next(); text != null; text = lines.next()) {
            if (!text.isBlank()) {
                line = lines.number();
                readLine(text);
            }
        }
    }

    private void readLine(String text) throws IOException {
        List<JsonNode> found = new ArrayList<>(1);
        values = 0;
        // Joined files leave a byte-order mark, or two records on a line.
        try (JsonParser parser = FACTORY.createParser(text.charAt(0) == '\ufeff' ? text.substring(1) : text)) {
            while (parser.nextToken() != null) {
                found.add(tree(parser));
            }
        } catch (StreamConstraintsException e) {
            throw InputFile.unreadable(
                    file,
                    "line " + line + " is nested more than " + DEEPEST + " deep, or has an overlong name or number.");
        } catch (JsonProcessingException e) {
            malformedLines.accept(line);
            return;
        }
        found.forEach(record -> records.accept(record, line));
    }

    private void readDocument(BufferedReader reader, boolean isCollection, boolean isScript) throws IOException {
        LimitedReader limited = new LimitedReader(reader, MOST_CHARS);
        try (JsonParser parser = FACTORY.createParser(limited)) {
            try {
                if (parser.nextToken() == JsonToken.START_ARRAY) {
                    readArray(parser, limited);
                    if (!isScript && parser.nextToken() != null) {
                        throw InputFile.unreadable(
                                file,
                                "more follows its array, on line "
                                        + parser.currentTokenLocation().getLineNr() + ". Put one record on each line.");
                    }
                    return;
                }
                for (; parser.currentToken() != null; parser.nextToken()) {
                    if (isCollection && parser.isExpectedStartObjectToken()) {
                        readCollection(parser, limited);
                    } else {
                        readRecord(parser, limited);
                    }
                }
            } catch (JsonProcessingException e) {
                throw InputFile.malformedJson(file, "JSON", e, parser.currentLocation());
            } catch (LimitedReader.TooLong e) {
                throw new IOException("on line " + parser.currentLocation().getLineNr() + ", " + e.getMessage(), e);
            }
        }
    }

    private void readArray(JsonParser parser, LimitedReader limited) throws IOException {
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            readRecord(parser, limited);
        }
    }

    private void readRecord(JsonParser parser, LimitedReader limited) throws IOException {
        startRecord(parser, limited);
        records.accept(tree(parser), line);
    }

    private void startRecord(JsonParser parser, LimitedReader limited) {
        line = parser.currentTokenLocation().getLineNr();
        values = 0;
        limited.startRecord();
    }

    /** Takes GeoJSON's features one by one, since together they may be of any size. An object without any is a record itself. */
    private void readCollection(JsonParser parser, LimitedReader limited) throws IOException {
        startRecord(parser, limited);
        ObjectNode rest = NODES.objectNode();
        boolean hasFeatures = false;
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            if (parser.nextToken() == JsonToken.START_ARRAY && name.equals("features") && !hasFeatures) {
                readArray(parser, limited);
                hasFeatures = true;
            } else {
                rest.set(name, tree(parser));
            }
        }
        if (!hasFeatures) {
            records.accept(rest, line);
        } else if (rest.findPath("exceededTransferLimit").asBoolean()) {
            throw InputFile.unreadable(
                    file,
                    "it is only a part of a download from ArcGIS (exceededTransferLimit). Download all the pages.");
        }
    }

    /** By hand, since Jackson's own reader neither counts a record's values nor leaves any out. */
    private JsonNode tree(JsonParser parser) throws IOException {
        if (++values > MOST_VALUES) {
            throw InputFile.unreadable(
                    file,
                    "the record on line " + line + " has over " + Text.count(MOST_VALUES, "value")
                            + ". Put one post on each line, or all of them in one array.");
        }
        return switch (parser.currentToken()) {
            case START_OBJECT -> object(parser);
            case START_ARRAY -> array(parser);
            case VALUE_NUMBER_FLOAT -> NODES.numberNode(parser.getDoubleValue());
            case VALUE_NUMBER_INT ->
                parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER
                        ? NODES.numberNode(parser.getBigIntegerValue())
                        : NODES.numberNode(parser.getLongValue());
            case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(parser.getBooleanValue());
            case VALUE_NULL -> NODES.nullNode();
            default -> NODES.textNode(parser.getText());
        };
    }

    private ObjectNode object(JsonParser parser) throws IOException {
        ObjectNode object = NODES.objectNode();
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            if (parser.nextToken().isStructStart() && BULK.contains(name)) {
                parser.skipChildren();
            } else {
                object.set(name, tree(parser));
            }
        }
        return object;
    }

    private ArrayNode array(JsonParser parser) throws IOException {
        ArrayNode array = NODES.arrayNode();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            array.add(tree(parser));
        }
        return array;
    }
}
