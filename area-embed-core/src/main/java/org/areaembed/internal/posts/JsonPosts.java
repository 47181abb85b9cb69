package org.areaembed.internal.posts;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.io.InputFile;
import org.areaembed.internal.io.LimitedReader;
import org.areaembed.internal.io.Lines;
import org.areaembed.internal.io.TableRows;
import org.areaembed.internal.wording.Text;

/** Reads JSON Lines, or one JSON document, whose records are plain posts or come from Twitter's API. */
final class JsonPosts {
    private static final int MOST_RECORD_CHARS = 20_000_000;
    private static final int DEEPEST = 100;
    private static final int MOST_KEYS = 10_000;

    private static final ObjectMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(DEEPEST)
                            .maxStringLength(MOST_RECORD_CHARS)
                            .build())
                    .build())
            // Python writes a missing value as NaN.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .build();

    /** An array, or an object that was printed over several lines. */
    private static final Pattern DOCUMENT_START = Pattern.compile("\\s*(\\[|\\{[ \\t]*\\r?\\n)");

    private final String file;
    private final Map<PostColumn, String> chosen;
    private final Consumer<Row> rows;
    private final Set<String> keysSeen = new HashSet<>();
    private PostColumns columns;

    JsonPosts(String file, Map<PostColumn, String> chosen, Consumer<Row> rows) {
        this.file = file;
        this.chosen = chosen;
        this.rows = rows;
        columns = new PostColumns(List.of(), chosen, true);
    }

    void read(BufferedReader reader, String start) throws IOException {
        if (DOCUMENT_START.matcher(start).lookingAt()) {
            readDocument(reader);
        } else {
            readLines(reader);
        }
        requireChosenColumns();
    }

    /** Reads a table with columns within columns, as Parquet has them. */
    void read(TableRows table) throws IOException {
        for (JsonNode record = table.nextRecord(); record != null; record = table.nextRecord()) {
            take(record, table.line());
        }
        requireChosenColumns();
    }

    private void requireChosenColumns() {
        for (PostColumn column : chosen.keySet()) {
            if (!keysSeen.isEmpty() && column.findIn(List.copyOf(keysSeen), chosen) == PostColumn.ABSENT) {
                throw new AreaEmbedException(
                        "Cannot read " + file + ". " + column.explainAbsence(List.copyOf(keysSeen), chosen, true));
            }
        }
    }

    private void readLines(BufferedReader reader) throws IOException {
        Lines lines = new Lines(reader, MOST_RECORD_CHARS);
        for (String line = lines.next(); line != null; line = lines.next()) {
            if (!line.isBlank()) {
                readLine(line, lines.number());
            }
        }
    }

    private void readDocument(BufferedReader reader) throws IOException {
        LimitedReader limited = new LimitedReader(reader, MOST_RECORD_CHARS);
        try (JsonParser parser = MAPPER.createParser(limited)) {
            try {
                boolean isArray = parser.nextToken() == JsonToken.START_ARRAY;
                for (JsonToken next = isArray ? parser.nextToken() : parser.currentToken();
                        next != null && next != JsonToken.END_ARRAY;
                        next = parser.nextToken()) {
                    long line = parser.currentTokenLocation().getLineNr();
                    take(MAPPER.readTree(parser), line);
                    limited.startRecord();
                }
                if (parser.nextToken() != null) {
                    throw InputFile.unreadable(
                            file,
                            "more follows its array, on line "
                                    + parser.currentTokenLocation().getLineNr() + ". Put one record on each line.");
                }
            } catch (JsonProcessingException e) {
                throw InputFile.malformedJson(file, "JSON", e, parser.currentLocation());
            } catch (LimitedReader.TooLong e) {
                throw new IOException("on line " + parser.currentLocation().getLineNr() + ", " + e.getMessage(), e);
            }
        }
    }

    private void readLine(String line, long number) throws IOException {
        List<JsonNode> records = new ArrayList<>(1);
        // Joined files leave a byte-order mark, or two records on a line.
        try (JsonParser parser = MAPPER.createParser(line.charAt(0) == '\ufeff' ? line.substring(1) : line)) {
            while (parser.nextToken() != null) {
                records.add(MAPPER.readTree(parser));
            }
        } catch (StreamConstraintsException e) {
            throw InputFile.unreadable(
                    file,
                    "line " + number + " is nested more than " + DEEPEST + " deep, or has an overlong name or number.");
        } catch (JsonProcessingException e) {
            rows.accept(Row.bad("not valid JSON", number, "Each line must hold one whole record."));
            return;
        }
        records.forEach(record -> take(record, number));
    }

    private void take(JsonNode record, long line) {
        if (!record.isObject()) {
            rows.accept(Row.bad("not a JSON object", line, "Each record must be an object in braces."));
            return;
        }
        Optional<String> notice = Tweets.noticeIn(record);
        if (notice.isPresent()) {
            rows.accept(Row.dropped(notice.get(), line));
            return;
        }
        for (JsonNode post : Tweets.postsIn(record)) {
            Map<String, String> fields = new LinkedHashMap<>();
            flatten("", post, fields);
            List<Double> box = Tweets.isTweet(post) ? Tweets.complete(post, record, fields) : List.of();
            List<String> names = List.copyOf(fields.keySet());
            if (!columns.hasHeader(names)) {
                columns = new PostColumns(names, chosen, true);
                names.stream().filter(name -> keysSeen.size() < MOST_KEYS).forEach(keysSeen::add);
            }
            rows.accept(columns.rowOf(List.copyOf(fields.values()), box, line));
        }
    }

    /** Names an inner object's members as in user.lang, and an array's as in point.0, down to three levels. */
    private static void flatten(String prefix, JsonNode node, Map<String, String> fields) {
        BiConsumer<String, JsonNode> add = (name, value) -> {
            if (value.isValueNode()) {
                fields.put(
                        prefix + name,
                        value.isNull() ? "" : value.isDouble() ? Text.number(value.doubleValue()) : value.asText());
            } else if (prefix.indexOf('.') == prefix.lastIndexOf('.') && !Tweets.BULK.contains(name)) {
                flatten(prefix + name + ".", value, fields);
            }
        };
        node.properties().forEach(member -> add.accept(member.getKey(), member.getValue()));
        for (int index = 0; node.isArray() && index < Math.min(4, node.size()); index++) {
            add.accept(String.valueOf(index), node.get(index));
        }
    }
}
