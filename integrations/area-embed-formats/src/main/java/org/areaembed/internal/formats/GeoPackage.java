package org.areaembed.internal.formats;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.boundaries.GeoPackageReader;
import org.areaembed.internal.boundaries.Property;
import org.areaembed.internal.boundaries.Reading;
import org.areaembed.internal.coordinates.EpsgCodes;
import org.areaembed.internal.io.Refusal;
import org.jspecify.annotations.Nullable;
import org.sqlite.ProgressHandler;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteLimits;

/** Reads one polygon layer of a GeoPackage through SQLite, and never writes to the file. */
public final class GeoPackage implements GeoPackageReader {
    private static final int MOST_VALUE_BYTES = (int) Math.min(1 << 29, Refusal.heapShare(32));
    private static final int STEPS_PER_CHECK = 10_000;

    /** A layer may be a view, whose query could run for ever. Reading a table takes about one step for each byte at most. */
    private static final int MOST_STEPS_PER_BYTE = 100;

    private static final String LAYERS = """
            SELECT g.table_name, g.column_name, s.organization, s.organization_coordsys_id, s.definition
            FROM gpkg_geometry_columns g LEFT JOIN gpkg_spatial_ref_sys s ON s.srs_id = g.srs_id
            WHERE upper(g.geometry_type_name) IN ('POLYGON', 'MULTIPOLYGON', 'CURVEPOLYGON', 'SURFACE', 'MULTISURFACE',
                'GEOMETRY', 'GEOMETRYCOLLECTION')
            ORDER BY g.table_name LIMIT 10000""";

    private record Layer(String name, String geometryColumn, String coordinateSystem) {}

    @Override
    public void read(Path file, Reading reading) throws IOException {
        try (Connection database = open(file);
                Statement statement = database.createStatement()) {
            limit(database, Files.size(file));
            List<Layer> layers = layersOf(statement);
            if (layers.isEmpty()) {
                throw new AreaEmbedException("It holds no boundaries: none of its layers has polygons.");
            }
            List<String> names = layers.stream().map(Layer::name).toList();
            Layer layer = layers.get(names.indexOf(reading.chooseLayer(names)));
            reading.declare(layer.coordinateSystem);
            try (ResultSet rows = statement.executeQuery("SELECT * FROM \"" + layer.name.replace("\"", "\"\"") + '"')) {
                readFeatures(rows, layer, reading);
            }
        } catch (SQLException e) {
            throw explain(e);
        }
    }

    /** Without a log of recent edits beside it, the file is opened so that SQLite leaves none there either. */
    private static Connection open(Path file) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(true);
        boolean hasLog = Files.exists(file.resolveSibling(file.getFileName() + "-wal"));
        return config.createConnection("jdbc:sqlite:" + file.toUri() + (hasLog ? "" : "?immutable=1"));
    }

    private static void limit(Connection database, long fileBytes) throws SQLException {
        database.unwrap(SQLiteConnection.class).setLimit(SQLiteLimits.SQLITE_LIMIT_LENGTH, MOST_VALUE_BYTES);
        ProgressHandler.setHandler(database, STEPS_PER_CHECK, new ProgressHandler() {
            private long stepsLeft = MOST_STEPS_PER_BYTE * fileBytes;

            @Override
            protected int progress() {
                stepsLeft -= STEPS_PER_CHECK;
                return stepsLeft < 0 || Thread.currentThread().isInterrupted() ? 1 : 0;
            }
        });
    }

    private static List<Layer> layersOf(Statement statement) throws SQLException {
        List<Layer> layers = new ArrayList<>();
        try (ResultSet tables =
                statement.executeQuery("SELECT 1 FROM sqlite_master WHERE name = 'gpkg_geometry_columns'")) {
            // A file of only tiles or tables need not have it.
            if (!tables.next()) {
                return layers;
            }
        }
        try (ResultSet rows = statement.executeQuery(LAYERS)) {
            while (rows.next()) {
                layers.add(new Layer(
                        textAt(rows, 1), textAt(rows, 2), systemOf(textAt(rows, 3), textAt(rows, 4), textAt(rows, 5))));
            }
        }
        return layers;
    }

    /** Empty if the file leaves it undefined. */
    private static String systemOf(String organization, String number, String definition) {
        String code = organization + ":" + number;
        if (organization.equalsIgnoreCase("EPSG") && (EpsgCodes.isKnown(code) || definition.equals("undefined"))) {
            return code;
        }
        boolean isUndefined = definition.startsWith("LOCAL_CS[\"Undefined")
                || List.of("", "-1", "0").contains(number);
        return isUndefined ? "" : definition;
    }

    private static void readFeatures(ResultSet rows, Layer layer, Reading reading) throws SQLException {
        ResultSetMetaData columns = rows.getMetaData();
        int geometry = rows.findColumn(layer.geometryColumn);
        List<String> names = new ArrayList<>();
        List<Boolean> isBoolean = new ArrayList<>();
        for (int column = 1; column <= columns.getColumnCount(); column++) {
            names.add(columns.getColumnName(column));
            isBoolean.add(columns.getColumnTypeName(column).equalsIgnoreCase("BOOLEAN"));
        }
        while (rows.next()) {
            Map<String, Property> properties = new LinkedHashMap<>();
            for (int column = 0; column < names.size(); column++) {
                if (column + 1 != geometry) {
                    reading.put(
                            properties, names.get(column), valueOf(rows.getObject(column + 1), isBoolean.get(column)));
                }
            }
            reading.add(properties, GeoPackageShapes.decode(rows.getBytes(geometry), reading));
        }
    }

    private static Property valueOf(@Nullable Object value, boolean isBoolean) {
        if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            boolean isTrue = number.doubleValue() != 0;
            return isBoolean
                    ? Property.truth(isTrue, String.valueOf(isTrue))
                    : Property.number(new BigDecimal(number.toString()));
        }
        return value instanceof String text ? Property.text(text.strip()) : Property.NULL;
    }

    private static String textAt(ResultSet row, int column) throws SQLException {
        return Objects.requireNonNullElse(row.getString(column), "");
    }

    /** SQLite's own message may quote the file. */
    private static IOException explain(SQLException e) {
        SQLiteErrorCode code = SQLiteErrorCode.getErrorCode(e.getErrorCode() & 0xff);
        return switch (code) {
            case SQLITE_TOOBIG -> Refusal.beyondHeap("one shape or value in it takes", MOST_VALUE_BYTES);
            case SQLITE_INTERRUPT ->
                new Refusal("its layer is a query that takes too long. Save the layer as a table.");
            case SQLITE_BUSY, SQLITE_LOCKED -> new Refusal("another program is writing to it.");
            case SQLITE_CANTOPEN, SQLITE_READONLY ->
                new Refusal("SQLite cannot open it. Close it in other programs, or copy it to a folder of your own.");
            case SQLITE_OK -> new Refusal("SQLite failed: " + e.getMessage());
            default ->
                new Refusal("it is damaged or was cut short, or is not a whole GeoPackage (" + code.name() + ").");
        };
    }
}
