package org.areaembed.internal.boundaries;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.io.Content;
import org.areaembed.internal.wording.Check;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;

/** Streams the placemarks of a KML file. Those with polygons are features, the others are marks, and a folder is a layer. */
final class Kml implements XmlElements.Handler {
    private static final int MOST_FOLDERS_LISTED = 1000;

    private final Reading reading;

    /** The names of the open folders and documents, the innermost first. */
    private final Deque<String> folders = new ArrayDeque<>();

    private final Set<String> allFolders = new LinkedHashSet<>();

    /** The declared type of each field, by its schema's id and its name. */
    private final Map<List<String>, String> types = new HashMap<>();

    /** The folder in which each schema first has an area. */
    private final Map<String, String> folderOfSchema = new LinkedHashMap<>();

    private String schema = "";
    private String arcGisLayer = "";
    private @Nullable Placemark placemark;
    private long marks;

    private Kml(Reading reading) {
        this.reading = reading;
    }

    static void read(Content content, Reading reading) throws IOException {
        Kml kml = new Kml(reading);
        XmlElements.read(content, reading.charset(), kml);
        if (reading.count() + kml.marks > 0) {
            return;
        }
        List<String> names = List.copyOf(kml.allFolders);
        throw reading.layer().isEmpty() || Cells.findColumn(names, reading.layer()) >= 0
                ? BoundaryFiles.noBoundaries("it has no placemarks")
                : new AreaEmbedException(Check.unknown("layer", reading.layer(), names));
    }

    static boolean hasPlacemarks(Content content) throws IOException {
        boolean[] found = {false};
        XmlElements.read(content, null, (name, parent, attributes) -> found[0] |= name.equals("Placemark"));
        return found[0];
    }

    @Override
    public void start(String name, String parent, Attributes attributes) {
        if (parent.isEmpty()
                && !List.of("kml", "Document", "Folder", "Placemark").contains(name)) {
            throw BoundaryFiles.noBoundaries(
                    name.equalsIgnoreCase("html") ? "it is a web page" : "it is XML, but not KML");
        }
        if (placemark != null) {
            placemark.start(name, attributes);
            return;
        }
        switch (name) {
            case "Folder", "Document" -> {
                folders.push("");
                String id = XmlElements.attribute(attributes, "id");
                arcGisLayer = id.startsWith("FeatureLayer") ? id : arcGisLayer;
            }
            case "Schema" -> schema = XmlElements.attribute(attributes, "id");
            case "SimpleField" -> {
                List<String> field = List.of(schema, XmlElements.attribute(attributes, "name"));
                String type = XmlElements.attribute(attributes, "type");
                reading.reserve(200 + 2L * (schema.length() + field.get(1).length() + type.length()));
                types.put(field, type);
            }
            case "Placemark" ->
                placemark = isChosen() ? new Placemark(XmlElements.attribute(attributes, "id"), types, reading) : null;
            default -> {}
        }
    }

    @Override
    public void end(String name, String parent, CharSequence text) {
        if (placemark != null && name.equals("Placemark")) {
            finish(placemark);
            placemark = null;
        } else if (placemark != null) {
            placemark.end(name, parent, text);
        } else if (isFolder(name)) {
            folders.pop();
        } else if (name.equals("name") && isFolder(parent)) {
            folders.pop();
            folders.push(text.toString().strip());
            reading.reserve(2L * text.length());
            if (allFolders.size() < MOST_FOLDERS_LISTED) {
                allFolders.add(folders.element());
            }
        } else if (name.equals("NetworkLink") && isChosen()) {
            throw new AreaEmbedException(
                    "It links to features elsewhere (NetworkLink), and links are never followed. Read the"
                            + " linked file, or choose a folder without links with Areas.reader().layer(name).");
        }
    }

    private void finish(Placemark done) {
        String folder = folders.isEmpty() ? "" : folders.element();
        Map<String, Property> properties = done.properties(folder);
        if (!done.shape.hasPolygons()) {
            marks++;
            reading.addMark(properties, done.shape.marks());
            return;
        }
        // Folders may only group areas. But where they have different schemas, a GIS wrote them from different layers.
        String source = done.schema() + arcGisLayer;
        if (!source.isEmpty() && folderOfSchema.putIfAbsent(source, folder) == null) {
            reading.reserve(2L * source.length());
            List<String> layers = folderOfSchema.values().stream().distinct().toList();
            if (reading.layer().isEmpty() && layers.size() > 1) {
                throw Reading.severalLayers(layers);
            }
        }
        reading.add(properties, done.shape.polygons());
    }

    private boolean isChosen() {
        return reading.layer().isEmpty() || Cells.findColumn(new ArrayList<>(folders), reading.layer()) >= 0;
    }

    private static boolean isFolder(String name) {
        return name.equals("Folder") || name.equals("Document");
    }
}
