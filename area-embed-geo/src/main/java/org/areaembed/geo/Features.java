package org.areaembed.geo;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Future;
import org.areaembed.AreaEmbedException;
import org.areaembed.Progress;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.threads.Background;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;

/** Gathers the features of one file, while other threads convert, check and index those already read. */
final class Features implements AutoCloseable {
    private static final String TASK = "Reading areas";
    private static final int FEATURES_PER_REPORT = 500;

    private final AreaReader settings;
    private final String idProperty;
    private final Background workers = new Background(Workers.available());
    private final List<Future<Area>> areas = new ArrayList<>();
    private final List<String> withoutGeometry = new ArrayList<>();
    private @Nullable CoordinateSystem system;
    private String declared = "";
    private int count;

    Features(AreaReader settings, String idProperty) {
        this.settings = settings;
        this.idProperty = idProperty;
        use(settings.coordinateSystem);
    }

    /** Takes the coordinate system that the file states. Returns false if it comes too late for the features before it. */
    boolean declare(String name) {
        if (!settings.coordinateSystem.isEmpty()) {
            return true;
        }
        declared = name;
        use(name);
        return count == 0 || system == null;
    }

    String declaredSystem() {
        return declared;
    }

    int count() {
        return count;
    }

    /** An empty geometry is a feature without one. */
    void add(Map<String, String> properties, Geometry shape) {
        Workers.stopIfInterrupted();
        if (++count % FEATURES_PER_REPORT == 0) {
            Workers.report(TASK, count, Progress.UNKNOWN);
        }
        List<String> names = List.copyOf(properties.keySet());
        int position = Cells.findColumn(names, idProperty);
        if (position < 0) {
            throw new AreaEmbedException(
                    "Feature " + count + " has no id. " + Check.unknown("property", idProperty, names));
        }
        String id = requireNonNull(properties.get(names.get(position)));
        if (id.isEmpty() && !shape.isEmpty()) {
            throw new AreaEmbedException(
                    "Feature " + count + " has no id: its " + Text.quote(idProperty) + " is empty.");
        }
        CoordinateSystem own = system;
        if (shape.isEmpty()) {
            withoutGeometry.add(id.isEmpty() ? "feature " + count : id);
        } else {
            areas.add(workers.start(() -> Area.of(id, own == null ? shape : own.toDegrees(shape), properties)));
        }
    }

    Areas finish() {
        if (system == null && !settings.datumShift.isEmpty()) {
            throw new AreaEmbedException(
                    "A datum shift needs the system that it starts from. Give that with coordinateSystem(...).");
        }
        List<Area> all = areas.stream().map(Workers::await).toList();
        Workers.report(TASK, count, count);
        Set<String> ids = new HashSet<>();
        for (Area area : all) {
            if (!ids.add(area.id()) && !settings.mergesDuplicates) {
                throw new AreaEmbedException(
                        "The id " + Text.quote(area.id())
                                + " is a duplicate. Choose another property or, if such features are parts of one area, use Areas.reader().mergingDuplicates().");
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

    /** Chooses among the several sets of areas that one file can hold. */
    String chooseLayer(List<String> names) {
        String wanted = settings.layer;
        if (wanted.isEmpty() && names.size() > 1) {
            throw new AreaEmbedException("It holds several layers: " + String.join(", ", names)
                    + ". Choose one with Areas.reader().layer(name).");
        }
        int position = wanted.isEmpty() ? 0 : Cells.findColumn(names, wanted);
        if (position < 0) {
            throw new AreaEmbedException(Check.unknown("layer", wanted, names));
        }
        return names.get(position);
    }
}
