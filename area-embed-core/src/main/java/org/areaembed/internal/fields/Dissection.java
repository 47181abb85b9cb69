package org.areaembed.internal.fields;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.math.Order;

/**
 * An order of some points, by nested dissection, in which a sparse matrix over them has a sparse Cholesky factor. The map is cut in
 * two again and again, and the points along each cut come after those on both of its sides.
 */
final class Dissection {
    private static final int LEAF = 24;

    /** The rows of the factor that belong to one cut, which all have the same columns. */
    static final class Front {
        final int first;
        final int rows;
        final List<Front> children;

        /** The positions of the cut's own points, and then those of the later points that they are linked to. */
        int[] members = {};

        /** For each of those later points, its place among the parent's members. */
        int[] inParent = {};

        /** For each position from its first on, the place among its members. */
        private int[] places = {};

        /** Where its rows begin among the entries. */
        int offset;

        private Front(int first, int rows, List<Front> children) {
            this.first = first;
            this.rows = rows;
            this.children = children;
        }
    }

    /** Each child comes before its parent. */
    final List<Front> fronts = new ArrayList<>();

    /** For each point, its position in the order. */
    final int[] positions;

    final int entries;
    private final List<Integer> order = new ArrayList<>();
    private final Front[] frontAt;

    /** The matrix has an entry for any two points of a clique. */
    Dissection(double[][] points, Stream<int[]> cliques) {
        BitSet[] links = Stream.generate(BitSet::new).limit(points.length).toArray(BitSet[]::new);
        cliques.forEach(clique -> {
            for (int one : clique) {
                for (int other : clique) {
                    links[one].set(other);
                }
            }
        });
        dissect(IntStream.range(0, points.length).toArray(), points, links);
        positions = new int[points.length];
        IntStream.range(0, points.length).forEach(position -> positions[order.get(position)] = position);
        frontAt = new Front[points.length];
        int offset = 0;
        for (Front front : fronts) {
            gatherMembers(front, links);
            Arrays.fill(frontAt, front.first, front.first + front.rows, front);
            front.offset = offset;
            offset += front.rows * front.members.length;
        }
        entries = offset;
    }

    /** Where the entries of a clique of positions are kept: for each member, those with the members before it and with itself. */
    int[] entriesOf(int[] clique) {
        int[] all = new int[clique.length * (clique.length + 1) / 2];
        for (int member = 0, next = 0; member < clique.length; member++) {
            for (int other = 0; other <= member; other++) {
                int row = Math.min(clique[member], clique[other]);
                Front front = frontAt[row];
                all[next++] = front.offset
                        + (row - front.first) * front.members.length
                        + front.places[Math.max(clique[member], clique[other]) - front.first];
            }
        }
        return all;
    }

    private Front dissect(int[] some, double[][] points, BitSet[] links) {
        int[] cut = some;
        List<Front> children = new ArrayList<>();
        if (some.length > LEAF) {
            int axis = Order.falling(
                            IntStream.range(0, 3),
                            one -> StatUtils.variance(Arrays.stream(some)
                                    .mapToDouble(point -> points[point][one])
                                    .toArray()))
                    .findFirst()
                    .orElseThrow();
            int[] sorted = Order.rising(Arrays.stream(some), point -> points[point][axis])
                    .toArray();
            BitSet[] sides = {new BitSet(), new BitSet()};
            IntStream.range(0, sorted.length).forEach(rank -> sides[2 * rank / sorted.length].set(sorted[rank]));
            cut = separate(sorted, sides, links);
            for (BitSet side : sides) {
                children.add(dissect(side.stream().toArray(), points, links));
            }
        }
        Front front = new Front(order.size(), cut.length, children);
        Arrays.stream(cut).forEach(order::add);
        fronts.add(front);
        return front;
    }

    /** Takes points out of the sides until no link joins them, always the one with the most links across. */
    private static int[] separate(int[] some, BitSet[] sides, BitSet[] links) {
        double[] across = new double[links.length];
        for (int point : some) {
            across[point] = links[point].stream()
                    .filter(sides[sides[0].get(point) ? 1 : 0]::get)
                    .count();
        }
        IntStream.Builder cut = IntStream.builder();
        for (int point = Dense.largest(across); across[point] > 0; point = Dense.largest(across)) {
            int side = sides[0].get(point) ? 0 : 1;
            sides[side].clear(point);
            links[point].stream().filter(sides[1 - side]::get).forEach(other -> across[other]--);
            across[point] = 0;
            cut.add(point);
        }
        return cut.build().toArray();
    }

    private void gatherMembers(Front front, BitSet[] links) {
        BitSet members = new BitSet();
        for (int position = front.first; position < front.first + front.rows; position++) {
            links[order.get(position)].stream().forEach(other -> members.set(positions[other]));
        }
        front.children.forEach(child -> Arrays.stream(child.members).forEach(members::set));
        members.clear(0, front.first);
        front.members = members.stream().toArray();
        front.places = new int[Math.max(0, members.length() - front.first)];
        for (int place = 0; place < front.members.length; place++) {
            front.places[front.members[place] - front.first] = place;
        }
        for (Front child : front.children) {
            child.inParent = Arrays.stream(child.members)
                    .map(member -> Arrays.binarySearch(front.members, member))
                    .toArray();
        }
    }
}
