package org.areaembed.geo;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import org.areaembed.AreaEmbedException;
import org.areaembed.Progress;
import org.areaembed.internal.boundaries.FeatureSink;
import org.areaembed.internal.boundaries.Property;
import org.areaembed.internal.coordinates.CoordinateSystem;
import org.areaembed.internal.coordinates.EpsgCodes;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.threads.Background;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;

/** Gathers the features of one file, while other threads convert, check and index those already read. */
final class Features implements FeatureSink, AutoCloseable {
    private static final String TASK = "Reading areas";
    private static final int FEATURES_PER_REPORT = 500;

    private final AreaReader settings;
    private final String idProperty;
    private final Background workers = new Background(Workers.available());
    private final List<Future<Area>> areas = new ArrayList<>();
    private final List<String> withoutGeometry = new ArrayList<>();
    private @Nullable CoordinateSystem system;
    private String declared = "";
    private boolean wasDeclaredLate;
    private int count;
    private int marks;

    Features(AreaReader settings, String idProperty) {
        this.settings = settings;
        this.idProperty = idProperty;
        use(settings.coordinateSystem);
    }

    @Override
    public void declare(String name) {
        if (!settings.coordinateSystem.isEmpty() || name.equals(declared)) {
            return;
        }
        if (!declared.isEmpty()) {
            throw new AreaEmbedException(
                    "It states two coordinate systems: " + Text.quote(declared) + " and " + Text.quote(name) + ".");
        }
        declared = name;
        use(name);
        wasDeclaredLate = count > 0 && system != null;
    }

    /** The coordinate system, if it came too late for the features before it, so that the file must be read again. */
    Optional<String> lateSystem() {
        return wasDeclaredLate ? Optional.of(declared) : Optional.empty();
    }

    @Override
    public void addMark(Map<String, Property> properties, Geometry mark) {
        marks++;
        String id = idNameIn(properties)
                .map(name -> requireNonNull(properties.get(name)).text())
                .orElse("");
        withoutGeometry.add(id.isEmpty() ? "mark " + marks : id);
    }

    @Override
    public void add(Map<String, Property> properties, Geometry shape) {
        if (++count % FEATURES_PER_REPORT == 0) {
            Workers.report(TASK, count, Progress.UNKNOWN);
        }
        String idName = idNameIn(properties).orElseThrow(() -> noId(properties));
        String id = requireNonNull(properties.get(idName)).text();
        properties.put(idName, Property.text(id));
        if (id.isEmpty() && !shape.isEmpty()) {
            throw new AreaEmbedException(
                    "Feature " + count + " has no id: its " + Text.quote(idProperty) + " is empty.");
        }
        CoordinateSystem own = system;
        if (shape.isEmpty()) {
            withoutGeometry.add(id.isEmpty() ? "feature " + count : id);
        } else {
            areas.add(workers.start(
                    () -> Area.of(id, own == null ? shape : Area.moved(shape, own::toDegrees), properties)));
        }
    }

    Areas finish() {
        if (system == null && !settings.datumShift.isEmpty()) {
            throw new AreaEmbedException(
                    "A datum shift needs the system that it starts from. Give that with coordinateSystem(...).");
        }
        if (areas.isEmpty()) {
            throw new AreaEmbedException("It holds no boundaries: none of its "
                    + Text.count((long) count + marks, "feature") + " is a polygon.");
        }
        List<Area> all = areas.stream().map(Workers::await).toList();
        Workers.report(TASK, count, count);
        PlaceholderIds.requireUnshared(
                all.stream().map(Area::id), idProperty, "Choose a property that every feature has a value for.");
        Set<String> ids = new HashSet<>();
        for (Area area : all) {
            if (!ids.add(area.id()) && !settings.mergesDuplicates) {
                throw new AreaEmbedException("The id " + Text.quote(area.id())
                        + " is a duplicate. Choose another property or, if such features are parts of one area, use Areas.reader().mergingDuplicates()."
                        + (area.id().equals("NA") ? " But NA is also how R writes a missing value." : ""));
            }
        }
        return new Areas(
                Area.mergeBy(all, Area::id),
                withoutGeometry.stream().filter(id -> !ids.contains(id)).toList());
    }

    @Override
    public void close() {
        workers.close();
    }

    private void use(String name) {
        system =
                name.isBlank() || EpsgCodes.meansDegrees(name) ? null : new CoordinateSystem(name, settings.datumShift);
    }

    private Optional<String> idNameIn(Map<String, Property> properties) {
        List<String> names = List.copyOf(properties.keySet());
        int position = Cells.findColumn(names, idProperty);
        return position < 0 ? Optional.empty() : Optional.of(names.get(position));
    }

    private AreaEmbedException noId(Map<String, Property> properties) {
        // A name with accents may be one of those that could not be decoded.
        String undecoded = idProperty.chars().allMatch(c -> c < 0x80)
                        || properties.values().stream().allMatch(Property::isReadable)
                ? ""
                : " Some of its text could not be decoded: name its encoding with Areas.reader().encoding(charset).";
        return new AreaEmbedException("Feature " + count + " has no id. "
                + Check.unknown("property", idProperty, properties.keySet()) + undecoded);
    }
}
