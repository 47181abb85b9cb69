package org.areaembed.internal.formats;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.codec.DecoderException;
import org.apache.commons.codec.net.PercentCodec;

/** The columns that Spark, Arrow and DuckDB move out of a partitioned table's files, into folders such as state=TX. */
final class Partitions {
    private static final Pattern FOLDER = Pattern.compile("(?<![^/\\\\])([^/\\\\=]+)=([^/\\\\]*)[/\\\\]");
    private static final String MISSING = "__HIVE_DEFAULT_PARTITION__";

    private Partitions() {}

    static Map<String, String> of(String file) {
        Map<String, String> columns = new LinkedHashMap<>();
        for (Matcher folder = FOLDER.matcher(file); folder.find(); ) {
            columns.put(unescaped(folder.group(1)), folder.group(2).equals(MISSING) ? "" : unescaped(folder.group(2)));
        }
        return columns;
    }

    private static String unescaped(String name) {
        try {
            return new String(new PercentCodec().decode(name.getBytes(StandardCharsets.UTF_8)), StandardCharsets.UTF_8);
        } catch (DecoderException e) {
            // Its percent sign begins no escape.
            return name;
        }
    }
}
