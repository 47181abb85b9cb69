package org.areaembed.geo;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.io.InputFile;
import org.areaembed.settings.Computation;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.TopologyException;

/** Reads boundaries that need more than {@link Areas#read} assumes. Immutable; each setter returns a copy. */
public final class AreaReader extends Computation<AreaReader> {
    boolean mergesDuplicates;
    String layer = "";
    String coordinateSystem = "";
    List<Double> datumShift = List.of();

    @Nullable
    Charset charset;

    AreaReader() {}

    /** Joins features with the same id into one area, which keeps the properties that they agree on. */
    public AreaReader mergingDuplicates() {
        return with(copy -> copy.mergesDuplicates = true);
    }

    /** Which object of a TopoJSON file, or which Shapefile of a zip, if there are several. */
    public AreaReader layer(String name) {
        return with(copy -> copy.layer = name);
    }

    /** A code such as "EPSG:2056", or the text of a .prj file. It overrides what the file says. */
    public AreaReader coordinateSystem(String codeOrText) {
        return with(copy -> copy.coordinateSystem = codeOrText);
    }

    /** The datum's TOWGS84: three shifts in meters, and perhaps three rotations in arc seconds and a scale in millionths. */
    public AreaReader datumShift(double... parameters) {
        return with(copy -> copy.datumShift = DatumShift.checked(parameters));
    }

    /** The encoding of the names. It overrides a Shapefile's .cpg. */
    public AreaReader encoding(Charset charset) {
        return with(copy -> copy.charset = charset);
    }

    /** Reads a Shapefile (.shp or .zip), GeoJSON or TopoJSON. Each area's id is the named property, as text. */
    public Areas read(Path file, String idProperty) {
        InputFile.requireReadable(file);
        return compute(() -> parse(file, idProperty));
    }

    private Areas parse(Path file, String idProperty) {
        try (Features features = new Features(this, idProperty)) {
            if (file.toString().matches("(?is).*\\.(shp|dbf|shx|zip)")) {
                ShapefileParts.of(file, layer).readInto(features, charset);
            } else if (!JsonBoundaries.read(file, this, features)) {
                return coordinateSystem(features.declaredSystem()).read(file, idProperty);
            }
            return features.finish();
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
