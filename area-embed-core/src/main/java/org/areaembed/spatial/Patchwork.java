package org.areaembed.spatial;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.areaembed.internal.indexes.PointIndex;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.stats.Rng;

/** One random map: regions of given sizes, broken into patches that are laid compactly over some places. */
final class Patchwork {
    /** A cut runs across the farthest of so many random pairs, so that a long country is mostly cut across. */
    private static final int PAIRS_TRIED = 3;
    /** Cuts alone leave strips and wedges, which agree with other maps less than the round regions of smoothed noise do. */
    private static final int RECUTS_PER_REGION = 6;

    private record Piece(int region, int size) {}

    private final class Patch {
        final int region;
        final int[] places;
        final double[] center = new double[3];

        Patch(int region, int[] places) {
            this.region = region;
            this.places = places;
            for (int place : places) {
                Dense.addOne(center, 0, directions[place], 1);
            }
            Arrays.setAll(center, axis -> center[axis] / places.length);
        }
    }

    private final double[][] directions;
    private final Rng random;
    private final List<Patch> patches = new ArrayList<>();

    private Patchwork(double[][] directions, Rng random) {
        this.directions = directions;
        this.random = random;
    }

    /**
     * The region of each place.
     *
     * @param patchiness the chance that an area begins a new patch: 0 keeps each region whole, and 1 is a shuffle
     */
    static int[] draw(double[][] directions, int[] sizes, double patchiness, Rng random) {
        List<Piece> pieces = new ArrayList<>();
        for (int region = 0; region < sizes.length; region++) {
            for (int area = 1, start = 0; area <= sizes[region]; area++) {
                if (area == sizes[region] || random.nextDouble() < patchiness) {
                    pieces.add(new Piece(region, area - start));
                    start = area;
                }
            }
        }
        Patchwork map = new Patchwork(directions, random);
        map.lay(
                Arrays.stream(random.permutation(pieces.size()))
                        .mapToObj(pieces::get)
                        .toList(),
                random.permutation(directions.length));
        // Two regions would always settle on the same cut, which real ones do not.
        int recuts = RECUTS_PER_REGION * (Math.min(sizes.length, pieces.size()) - 2);
        for (int recut = 0; recut < recuts; recut++) {
            map.recut(random.nextInt(pieces.size()));
        }
        int[] regions = new int[directions.length];
        for (Patch patch : map.patches) {
            for (int place : patch.places) {
                regions[place] = patch.region;
            }
        }
        return regions;
    }

    /** Cuts the places in two, with just the room on each side for half of the pieces. */
    private void lay(List<Piece> pieces, int[] places) {
        if (pieces.size() == 1) {
            patches.add(new Patch(pieces.get(0).region, places));
            return;
        }
        int half = pieces.size() / 2;
        int cut = pieces.subList(0, half).stream().mapToInt(Piece::size).sum();
        double[] one = directions[places[0]];
        double[] other = one;
        for (int pair = 0; pair < PAIRS_TRIED; pair++) {
            double[] start = anyOf(places);
            double[] end = anyOf(places);
            if (PointIndex.squaredDistance(start, end) > PointIndex.squaredDistance(one, other)) {
                one = start;
                other = end;
            }
        }
        divide(places, cut, one, other);
        lay(pieces.subList(0, half), Arrays.copyOf(places, cut));
        lay(pieces.subList(half, pieces.size()), Arrays.copyOfRange(places, cut, places.length));
    }

    /** Draws the line between a patch and one beside it anew, across the way from center to center. Both keep their size. */
    private void recut(int index) {
        Patch own = patches.get(index);
        int beside = nearestPatch(anyOf(own.places), index);
        Patch other = patches.get(beside);
        int cut = own.places.length;
        int[] places = ArrayUtils.addAll(own.places, other.places);
        divide(places, cut, own.center, other.center);
        patches.set(index, new Patch(own.region, Arrays.copyOf(places, cut)));
        patches.set(beside, new Patch(other.region, Arrays.copyOfRange(places, cut, places.length)));
    }

    private int nearestPatch(double[] place, int except) {
        int nearest = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int index = 0; index < patches.size(); index++) {
            double distance = PointIndex.squaredDistance(place, patches.get(index).center);
            if (index != except && distance < least) {
                nearest = index;
                least = distance;
            }
        }
        return nearest;
    }

    private double[] anyOf(int[] places) {
        return directions[places[random.nextInt(places.length)]];
    }

    /** Moves to the front so many of the places that lie most toward one point and away from another. */
    private void divide(int[] places, int count, double[] toward, double[] away) {
        double[] keys = new double[places.length];
        for (int index = 0; index < places.length; index++) {
            double[] place = directions[places[index]];
            keys[index] = Math.sqrt(PointIndex.squaredDistance(place, toward))
                    - Math.sqrt(PointIndex.squaredDistance(place, away));
        }
        // Hoare's selection, since sorting would take most of the time.
        int low = 0;
        int high = places.length - 1;
        while (low < high) {
            double pivot = keys[count];
            int left = low;
            int right = high;
            while (left <= right) {
                if (keys[left] < pivot) {
                    left++;
                } else if (keys[right] > pivot) {
                    right--;
                } else {
                    ArrayUtils.swap(keys, left, right);
                    ArrayUtils.swap(places, left++, right--);
                }
            }
            low = right < count ? left : low;
            high = count < left ? right : high;
        }
    }
}
