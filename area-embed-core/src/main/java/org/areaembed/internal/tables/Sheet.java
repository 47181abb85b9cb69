package org.areaembed.internal.tables;

import java.util.List;

/**
 * A file's rows as they were read, of which several may have one id.
 *
 * @param idPosition where each row has its id
 */
record Sheet(List<String> header, int idPosition, List<Row> rows, DecimalHint decimals) {
    record Row(long line, List<String> cells) {}

    String idOf(Row row) {
        return row.cells.get(idPosition);
    }

    Sheet with(List<Row> others, DecimalHint hint) {
        return new Sheet(header, idPosition, others, hint);
    }
}
