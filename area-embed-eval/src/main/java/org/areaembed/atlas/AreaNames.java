package org.areaembed.atlas;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.areaembed.geo.Areas;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.boundaries.ReadableProperties;

/** What a reader may call each area: its name, its other names, and the larger unit, such as a state, in which it lies. */
final class AreaNames {
    /** As the census, GADM, Natural Earth and OpenStreetMap call their columns of names. */
    private static final Pattern OTHER_NAME =
            Pattern.compile("(?i)((alt|old|int|loc|official|short|var|nl|ascii)[_:]?)?name.*|alias.*");

    private static final Pattern ADMINISTRATIVE = Pattern.compile(
            "(?i).*(state|provin|[ck]anton|county|country|district|bezirk|kreis|bundesland|d[eé]part|prefect|oblast|fylke|adm|nuts).*");

    /** How far the neighbors must agree in a unit, from 0 for chance to 1 for all of them. */
    private static final double LEAST_COHESION = 0.6;

    private final Areas areas;
    private final String nameProperty;
    private final List<String> names;
    private final Map<String, Long> uses;
    private final Optional<Units> units;
    private final List<String> otherProperties;

    /** A property that divides the map into larger units. */
    private record Units(String property, List<String> values, long count) {
        boolean areNamed() {
            return values.stream()
                                    .filter(value -> value.chars().anyMatch(Character::isLetter))
                                    .count()
                            * 2
                    > values.size();
        }
    }

    AreaNames(Areas areas, String nameProperty) {
        this.areas = areas;
        this.nameProperty = nameProperty;
        names = areas.ids().stream().map(this::nameOf).toList();
        uses = names.stream().collect(Collectors.groupingBy(name -> name, Collectors.counting()));
        List<String> properties = Insides.convert(areas, ReadableProperties.class).names().stream()
                .filter(property -> !property.equals(nameProperty))
                .toList();
        List<Units> candidates =
                properties.stream().map(this::unitsOf).filter(this::isCohesive).toList();
        // Of those that tell most namesakes apart, the largest units are the best known. Without names, the smallest
        // say most.
        boolean isNameless = names.stream().allMatch(String::isEmpty);
        // A column of supposed dialects must not become borders that look like findings.
        units = candidates.stream()
                .filter(each -> ADMINISTRATIVE.matcher(each.property).matches()
                        || (!isNameless && (!each.areNamed() || toldApart(each) > uses.size())))
                .max(Comparator.comparing(Units::areNamed)
                        .thenComparingDouble(each -> Math.rint(20.0 * toldApart(each) / areas.size()))
                        .thenComparingLong(each -> isNameless ? each.count : -each.count));
        otherProperties = properties.stream()
                .filter(property -> OTHER_NAME.matcher(property).matches()
                        || (!nameProperty.isEmpty() && property.startsWith(nameProperty + "_")))
                .filter(property -> candidates.stream().noneMatch(each -> each.property.equals(property)))
                .toList();
    }

    /** For a sentence, where a comma would split it in two: the name, with its unit if it has namesakes, or an empty string without a name. */
    String fullName(String id) {
        String name = nameOf(id);
        return units.filter(chosen -> !name.isBlank() && uses.getOrDefault(name, 0L) > 1 && chosen.areNamed())
                .map(chosen -> areas.property(id, chosen.property))
                .filter(unit -> !unit.isBlank())
                .map(unit -> name + " (" + unit + ")")
                .orElse(name);
    }

    Map<String, Object> toMap(Columns columns) {
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("names", columns.list(this::nameOf));
        data.put(
                "otherNames",
                columns.list(id -> otherProperties.stream()
                        .map(property -> areas.property(id, property))
                        .filter(name -> !name.isBlank() && !name.equals(nameOf(id)))
                        .distinct()
                        .toList()));
        units.ifPresent(chosen -> {
            Map<String, Integer> numbers = new LinkedHashMap<>();
            int column = columns.add(
                    id -> numbers.computeIfAbsent(areas.property(id, chosen.property), name -> numbers.size()));
            data.put(
                    "units",
                    new TreeMap<>(Map.of(
                            "property",
                            chosen.property,
                            "areNamed",
                            chosen.areNamed(),
                            "names",
                            numbers.keySet(),
                            "ofArea",
                            column)));
        });
        return data;
    }

    private String nameOf(String id) {
        return nameProperty.isEmpty() ? "" : areas.property(id, nameProperty);
    }

    private Units unitsOf(String property) {
        List<String> values =
                areas.ids().stream().map(id -> areas.property(id, property)).toList();
        return new Units(property, values, values.stream().distinct().count());
    }

    private boolean isCohesive(Units units) {
        if (units.count < 2 || 3 * units.count > areas.size()) {
            return false;
        }
        double agreeing = IntStream.range(0, areas.size())
                .flatMap(area -> IntStream.of(areas.graph().neighbors(area))
                        .map(other -> units.values.get(area).equals(units.values.get(other)) ? 1 : 0))
                .average()
                .orElse(0);
        double byChance =
                units.values.stream()
                        .collect(Collectors.groupingBy(value -> value, Collectors.counting()))
                        .values()
                        .stream()
                        .mapToDouble(size -> Math.pow((double) size / areas.size(), 2))
                        .sum();
        return agreeing - byChance >= LEAST_COHESION * (1 - byChance);
    }

    private long toldApart(Units units) {
        return IntStream.range(0, names.size())
                .mapToObj(area -> List.of(names.get(area), units.values.get(area)))
                .distinct()
                .count();
    }
}
