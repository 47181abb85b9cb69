package org.areaembed.geo;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.boundaries.BoundaryFiles;
import org.areaembed.internal.boundaries.Reading;
import org.areaembed.internal.coordinates.DatumShift;
import org.areaembed.internal.io.InputFile;
import org.areaembed.settings.Computation;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.TopologyException;

/**
 * Reads boundaries that need more than {@link Areas#read} assumes. Immutable; each setter returns a copy.
 *
 * <pre>{@code
 * Areas towns = Areas.reader().mergingDuplicates().read(Path.of("areas.geojson"), "id");
 * }</pre>
 */
public final class AreaReader extends Computation<AreaReader> {
    boolean mergesDuplicates;
    String layer = "";
    String coordinateSystem = "";
    List<Double> datumShift = List.of();

    @Nullable
    Charset charset;

    AreaReader() {}

    /**
     * Joins features with the same id into one area, which keeps the properties that they agree on.
     *
     * @return a copy with this setting
     */
    public AreaReader mergingDuplicates() {
        return with(copy -> copy.mergesDuplicates = true);
    }

    /**
     * Chooses among the files of a zip, the layers of a GeoPackage, the objects of a TopoJSON file or the folders of a KML file.
     *
     * @param name its name, for a file without the extension
     * @return a copy with this setting
     */
    public AreaReader layer(String name) {
        return with(copy -> copy.layer = name);
    }

    /**
     * Overrides the coordinate system that the file states.
     *
     * @param codeOrText a code such as "EPSG:2056", or the text of a .prj file
     * @return a copy with this setting
     */
    public AreaReader coordinateSystem(String codeOrText) {
        return with(copy -> copy.coordinateSystem = codeOrText);
    }

    /**
     * Gives the shift from the file's datum to WGS 84, for a datum that the library does not know.
     *
     * @param parameters those of TOWGS84: three shifts in meters, and perhaps three rotations in arc seconds and a
     *     scale in millionths. Zeros take the longitudes and latitudes as they are.
     * @return a copy with this setting
     * @throws IllegalArgumentException unless there are three or seven numbers
     */
    public AreaReader datumShift(double... parameters) {
        return with(copy -> copy.datumShift = DatumShift.checked(parameters));
    }

    /**
     * Sets the encoding of the properties. It overrides the one that a Shapefile or a KML file states.
     *
     * @param charset the encoding
     * @return a copy with this setting
     */
    public AreaReader encoding(Charset charset) {
        return with(copy -> copy.charset = charset);
    }

    /**
     * Reads a Shapefile, GeoJSON, TopoJSON, KML or a GeoPackage, zipped or not, and converts it to latitude and
     * longitude. A GeoPackage needs the module area-embed-formats.
     *
     * @param file the boundaries
     * @param idProperty the property whose value, as text, is each area's id
     * @return the areas, in the order of the file
     * @throws AreaEmbedException if the file cannot be read, lacks the property, repeats an id, or has an unknown
     *     coordinate system
     */
    public Areas read(Path file, String idProperty) {
        InputFile.requireReadable(file);
        return compute(() -> parse(file, idProperty));
    }

    private Areas parse(Path file, String idProperty) {
        try (Features features = new Features(this, idProperty)) {
            BoundaryFiles.read(file, new Reading(features, layer, charset));
            return features.lateSystem()
                    .map(system -> coordinateSystem(system).read(file, idProperty))
                    .orElseGet(features::finish);
        } catch (JsonProcessingException e) {
            throw InputFile.malformedJson(file.toString(), "GeoJSON or TopoJSON", e);
        } catch (CharacterCodingException e) {
            throw InputFile.wrongEncoding(
                    file.toString(),
                    charset == null ? StandardCharsets.UTF_8 : charset,
                    "Areas.reader().encoding(charset)",
                    e);
        } catch (IOException e) {
            throw InputFile.failure(file, e);
        } catch (IllegalArgumentException | AreaEmbedException | TopologyException e) {
            throw new AreaEmbedException("Cannot read " + file + ". " + e.getMessage(), e);
        }
    }

    @Override
    public String toString() {
        return "A reader of boundaries; use it with read(file, idProperty)";
    }
}
