package org.areaembed.internal.posts;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.areaembed.internal.io.InputFile;
import org.areaembed.internal.io.TableRows;
import org.areaembed.internal.wording.Text;

/** Makes rows of JSON records, with a column for each value, and finds the posts within a record that is none itself. */
final class JsonPosts {
    private static final int MOST_FIELDS = 10_000;
    private static final int MOST_INHERITED = 200;
    private static final int LONGEST_PREFIX = 200;
    private static final int MOST_CACHED_NAMES = 50_000;
    private static final int ELEMENTS_NAMED = 4;

    /** The members by which Twitter's API says something other than a post. */
    private static final Set<String> NOTICES = Set.of(
            "limit",
            "scrub_geo",
            "status_withheld",
            "user_withheld",
            "disconnect",
            "warning",
            "errors",
            "meta",
            "info");

    private final String file;
    private final Layouts layouts;
    private final Surroundings beside;
    private final Consumer<Row> rows;
    private final Set<String> shapeNames;
    private final List<String> envelopes;
    private final Set<String> keysSeen = new LinkedHashSet<>();

    /** Records of one file have a few sets of keys, in no order. */
    private final Map<List<String>, PostMaker> makers = new HashMap<>();

    private int cachedNames;

    JsonPosts(String file, Layouts layouts, Surroundings beside, Consumer<Row> rows) {
        this.file = file;
        this.layouts = layouts;
        this.beside = beside;
        this.rows = rows;
        shapeNames = layouts.shapeNames();
        envelopes = layouts.envelopes();
    }

    void read(BufferedReader reader) throws IOException {
        new JsonRecords(
                        file,
                        (record, line) -> take(record, beside, line),
                        line -> rows.accept(Row.bad("not valid JSON", line, "Each line must hold one whole record.")))
                .read(reader);
        requireNamedColumns();
    }

    /** Reads a table with columns within columns, as Parquet has them. */
    void read(TableRows table) throws IOException {
        for (JsonNode record = table.nextRecord(); record != null; record = table.nextRecord()) {
            take(record, beside, table.line());
        }
        requireNamedColumns();
    }

    private void requireNamedColumns() {
        if (keysSeen.isEmpty()) {
            return;
        }
        PostColumns all = new PostColumns(List.copyOf(keysSeen), layouts, file, true);
        for (PostColumn column : PostColumn.values()) {
            if (all.lacksRequired(column)) {
                throw MissingColumn.failure(all, MissingColumn.inJson(column, all));
            }
        }
    }

    private void take(JsonNode record, Surroundings around, long line) {
        if (!record.isObject()) {
            rows.accept(Row.bad("not a JSON object", line, "Each record must be an object in braces."));
            return;
        }
        Map<String, String> fields = new LinkedHashMap<>();
        flatten("", record, fields, line);
        around.fields().forEach(fields::putIfAbsent);
        JsonNode place = around.places().get(fields.getOrDefault("geo.place_id", ""));
        if (place != null) {
            flatten("place.", place, fields, line);
        }
        PostMaker maker = makerFor(List.copyOf(fields.keySet()));
        if (maker.columns.has(PostColumn.TEXT)
                || !(takeWithin(record, fields, around, line) || takeNotice(record, line))) {
            rows.accept(maker.rowOf(List.copyOf(fields.values()), line));
        }
    }

    /** The posts within a record get its other fields, and the places that it lists. */
    private boolean takeWithin(JsonNode record, Map<String, String> fields, Surroundings around, long line) {
        for (String key : envelopes) {
            JsonNode inner = record.path(key);
            if (inner.isObject() || (inner.isArray() && inner.valueStream().allMatch(JsonNode::isObject))) {
                Map<String, String> shared = new LinkedHashMap<>();
                fields.entrySet().stream()
                        .filter(field -> !field.getKey().startsWith(key + "."))
                        .limit(MOST_INHERITED)
                        .forEach(field -> shared.put(field.getKey(), field.getValue()));
                Surroundings within = new Surroundings(
                        shared,
                        record.has("includes") ? Surroundings.placesIn(record.get("includes")) : around.places());
                if (inner.isObject()) {
                    take(inner, within, line);
                } else if (inner.isEmpty()) {
                    rows.accept(Row.dropped("notice of the API", line));
                } else {
                    inner.forEach(post -> take(post, within, line));
                }
                return true;
            }
        }
        return false;
    }

    private boolean takeNotice(JsonNode record, long line) {
        boolean isDelete = record.path("delete").isObject();
        boolean isNotice = isDelete
                || (NOTICES.stream().anyMatch(record::has)
                        && record.valueStream().allMatch(JsonNode::isContainerNode));
        if (isNotice) {
            rows.accept(Row.dropped(isDelete ? "delete notice" : "notice of the API", line));
        }
        return isNotice;
    }

    private PostMaker makerFor(List<String> names) {
        PostMaker maker = makers.get(names);
        if (maker == null) {
            if (cachedNames > MOST_CACHED_NAMES) {
                makers.clear();
                cachedNames = 0;
            }
            maker = new PostMaker(new PostColumns(names, layouts, file, true), PostMaker.NEVER_BARE);
            makers.put(names, maker);
            cachedNames += names.size();
            names.stream().filter(name -> keysSeen.size() < MOST_FIELDS).forEach(keysSeen::add);
        }
        return maker;
    }

    /** Names an inner object's members as in user.lang, and an array's as in point.0, down to three levels. */
    private void flatten(String prefix, JsonNode node, Map<String, String> fields, long line) {
        for (Map.Entry<String, JsonNode> member : node.properties()) {
            add(prefix, member.getKey(), member.getValue(), fields, line);
        }
        for (int index = 0; node.isArray() && index < Math.min(ELEMENTS_NAMED, node.size()); index++) {
            add(prefix, String.valueOf(index), node.get(index), fields, line);
        }
    }

    private void add(String prefix, String key, JsonNode value, Map<String, String> fields, long line) {
        String name = prefix.isEmpty() ? key : prefix + key;
        if (value.isValueNode()) {
            fields.put(
                    name, value.isNull() ? "" : value.isDouble() ? Fields.number(value.doubleValue()) : value.asText());
        } else if (name.length() <= LONGEST_PREFIX && !JsonRecords.BULK.contains(key)) {
            if (shapeNames.contains(Names.fold(name))) {
                fields.put(name, value.toString());
            }
            if (prefix.indexOf('.') == prefix.lastIndexOf('.')) {
                flatten(name + ".", value, fields, line);
            }
        }
        if (fields.size() > MOST_FIELDS) {
            throw InputFile.unreadable(
                    file, "the record on line " + line + " has over " + Text.count(MOST_FIELDS, "field") + ".");
        }
    }
}
