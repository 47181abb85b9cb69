package org.areaembed.internal.io;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Jackson's parser, extended because it tells only a subclass whether a field stood in quotes. */
final class CsvFields extends CsvParser {
    private static final CsvFactory FACTORY =
            new CsvFactory(CsvFactory.builder()
                    .enable(CsvParser.Feature.TRIM_SPACES)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(TableRows.MOST_ROW_CHARS)
                            .build())) {
                @Override
                protected CsvParser _createParser(Reader reader, IOContext context) {
                    return new CsvFields(context, _parserFeatures, _csvParserFeatures, reader);
                }
            };

    private final BitSet quoted = new BitSet();

    private CsvFields(IOContext context, int features, int csvFeatures, Reader reader) {
        super(context, features, csvFeatures, null, reader);
    }

    static CsvFields of(Reader reader, char separator, boolean quoted) throws IOException {
        CsvFields parser = (CsvFields) FACTORY.createParser(reader);
        CsvSchema schema = CsvSchema.emptySchema().withColumnSeparator(separator);
        parser.setSchema(quoted ? schema : schema.withoutQuoteChar());
        return parser;
    }

    /** False at the end. */
    boolean startRow() throws IOException {
        return nextToken() == JsonToken.START_ARRAY;
    }

    /** Those of the row that was started, or one more than a table may have. */
    List<String> fields() throws IOException {
        List<String> fields = new ArrayList<>();
        quoted.clear();
        while (fields.size() <= TableRows.MOST_COLUMNS && nextToken() == JsonToken.VALUE_STRING) {
            if (_reader.isCurrentTokenQuoted()) {
                quoted.set(fields.size());
            }
            fields.add(getText());
        }
        return fields;
    }

    int line() {
        return _reader.getCurrentRow();
    }

    boolean wasQuoted(int column) {
        return quoted.get(column);
    }
}
