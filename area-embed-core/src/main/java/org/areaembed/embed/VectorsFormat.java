package org.areaembed.embed;

import java.nio.file.Path;
import org.areaembed.internal.BinaryReader;
import org.areaembed.internal.SavedFile;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.GraphFormat;
import org.jspecify.annotations.Nullable;

/** The bytes of saved {@link AreaVectors}. */
final class VectorsFormat {

    private VectorsFormat() {}

    static void write(AreaVectors vectors, Path file) {
        SavedFile.write(file, SavedFile.Kind.VECTORS, out -> {
            GraphFormat.write(vectors.graph(), out);
            vectors.provenance().writeTo(out);
            double[][] cells = vectors.evidence.cells;
            out.putBoolean(cells != null);
            for (int area = 0; area < vectors.rows.length; area++) {
                float[] row = vectors.rows[area];
                out.putFloats(row == null ? new float[0] : row);
                out.putDouble(vectors.evidence.ofArea(area));
                if (cells != null) {
                    out.putDoubles(cells[area]);
                }
            }
        });
    }

    static AreaVectors read(Path file) {
        return SavedFile.read(file, SavedFile.Kind.VECTORS, (in, version) -> {
            AreaGraph graph = GraphFormat.read(in);
            Provenance provenance = Provenance.readFrom(in);
            float[] @Nullable [] rows = new float[graph.size()][];
            double[] areas = new double[graph.size()];
            double[][] cells = in.getBoolean() ? new double[graph.size()][] : null;
            for (int area = 0; area < rows.length; area++) {
                float[] row = in.getFloats();
                if (row.length > 0) {
                    rows[area] = row;
                }
                areas[area] = in.getDouble();
                if (cells != null) {
                    cells[area] = in.getDoubles();
                    BinaryReader.require(cells[area].length == cells[0].length, "its evidence is ragged");
                }
            }
            return new AreaVectors(graph, rows, new Evidence(areas, cells), provenance);
        });
    }
}
