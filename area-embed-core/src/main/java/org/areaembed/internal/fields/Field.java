package org.areaembed.internal.fields;

import static org.areaembed.internal.fields.Knots.NEAREST;
import static org.areaembed.internal.fields.Mesh.RING_STEPS;

import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.indexes.PointIndex;
import org.areaembed.internal.math.Dense;

/**
 * A random surface of variance one on a mesh, in the approximation of Vecchia (1988): each knot depends only on a few earlier
 * ones, so that the precision matrix is sparse. An area's value is a weighted sum of its knots, and an independent rest.
 */
final class Field {
    /** Keeps knots that nearly coincide from being perfectly correlated. */
    private static final double NUGGET = 1e-7;

    final Mesh mesh;
    final Matern kernel;

    /** For each area, the variance that its knots leave unexplained. */
    final double[] rest;

    final double logDeterminant;

    /** Those of {@link Mesh#nearest}, and zero where that is padded. */
    private final double[] weights;

    private final double[] precision;

    Field(Mesh mesh, Matern kernel) {
        this.mesh = mesh;
        this.kernel = kernel;
        double[] correlations = new double[mesh.order.entries];
        precision = new double[mesh.order.entries];
        double logs = 0;
        for (int knot = 0; knot < mesh.size(); knot++) {
            int[] clique = mesh.knotCliques[knot];
            int parents = clique.length - 1;
            double[] contrast = new double[clique.length];
            double variance = krige(
                    mesh.knotPoints[clique[parents]], clique, parents, mesh.knotEntries[knot], correlations, contrast);
            contrast[parents] = -1;
            addSquare(mesh.knotEntries[knot], contrast, 1 / variance);
            logs -= Math.log(variance);
        }
        logDeterminant = logs;
        weights = new double[mesh.nearest.length];
        rest = new double[mesh.areaPoints.length];
        for (int area = 0; area < rest.length; area++) {
            int[] clique = mesh.areaCliques[area];
            double[] own = new double[clique.length];
            rest[area] = krige(mesh.areaPoints[area], clique, clique.length, mesh.areaEntries[area], correlations, own);
            System.arraycopy(own, 0, weights, area * NEAREST, own.length);
        }
    }

    /** Factors the precision of the knots, once some areas were observed with these precisions. */
    SparseCholesky given(double variance, int[] areas, double[] precisions) {
        double[] entries = MathArrays.scale(1 / variance, precision);
        double[] ring = new double[NEAREST + RING_STEPS];
        for (int index = 0; index < areas.length; index++) {
            addRing(entries, areas[index], ringOf(areas[index], ring), precisions[index]);
        }
        return new SparseCholesky(mesh.order, entries);
    }

    /** Hands each area's amount to its knots. This is the transpose of {@link #at}. */
    double[] toKnots(int[] areas, double[] amounts) {
        int[] knots = mesh.nearest;
        double[] sums = new double[mesh.size()];
        for (int index = 0; index < areas.length; index++) {
            int start = areas[index] * NEAREST;
            double amount = amounts[index];
            for (int member = 0; member < NEAREST; member++) {
                sums[knots[start + member]] += weights[start + member] * amount;
            }
        }
        return sums;
    }

    /** The surface in some areas, from its values at the knots. */
    double[] at(int[] areas, double[] atKnots) {
        int[] knots = mesh.nearest;
        double[] values = new double[areas.length];
        for (int index = 0; index < areas.length; index++) {
            int start = areas[index] * NEAREST;
            double sum = 0;
            for (int member = 0; member < NEAREST; member++) {
                sum += weights[start + member] * atKnots[knots[start + member]];
            }
            values[index] = sum;
        }
        return values;
    }

    /** Hands one area's amounts, times a factor, to the rows of its knots. */
    void toKnots(int area, double factor, double[] amounts, double[][] sums) {
        int[] clique = mesh.areaCliques[area];
        for (int member = 0; member < clique.length; member++) {
            Dense.addOne(sums[clique[member]], 0, amounts, factor * weights[area * NEAREST + member]);
        }
    }

    /** Adds the values of several surfaces in one area, times a factor. Each knot has a row. */
    void addAt(int area, double factor, double[][] atKnots, double[] sums) {
        int[] clique = mesh.areaCliques[area];
        double[][] rows = new double[clique.length][];
        double[] factors = new double[clique.length];
        for (int member = 0; member < clique.length; member++) {
            rows[member] = atKnots[clique[member]];
            factors[member] = factor * weights[area * NEAREST + member];
        }
        Dense.addRows(sums, 0, rows, factors, 0, rows.length);
    }

    /** The variance of the surface in some areas, from the covariances of the knots. */
    double[] variancesAt(int[] areas, double[] covariances) {
        double[] ring = new double[NEAREST + RING_STEPS];
        double[] variances = new double[areas.length];
        for (int index = 0; index < areas.length; index++) {
            variances[index] = Math.max(0, sumOverRing(covariances, areas[index], ringOf(areas[index], ring)));
        }
        return variances;
    }

    /** Fills in an area's weights, and then the first ones again. */
    private double[] ringOf(int area, double[] ring) {
        System.arraycopy(weights, area * NEAREST, ring, 0, NEAREST);
        System.arraycopy(weights, area * NEAREST, ring, NEAREST, RING_STEPS);
        return ring;
    }

    private double sumOverRing(double[] matrix, int area, double[] ring) {
        int[] entries = mesh.rings;
        double sum = 0;
        for (int member = 0; member < NEAREST; member++) {
            int at = (area * NEAREST + member) * RING_STEPS;
            double ends = ring[member] * matrix[entries[at]] + ring[member + 5] * matrix[entries[at + 5]];
            double near = ring[member + 1] * matrix[entries[at + 1]] + ring[member + 2] * matrix[entries[at + 2]];
            double far = ring[member + 3] * matrix[entries[at + 3]] + ring[member + 4] * matrix[entries[at + 4]];
            sum += ring[member] * (ends + 2 * (near + far));
        }
        return sum;
    }

    private void addRing(double[] matrix, int area, double[] ring, double factor) {
        int[] entries = mesh.rings;
        for (int member = 0; member < NEAREST; member++) {
            int at = (area * NEAREST + member) * RING_STEPS;
            double scaled = factor * ring[member];
            matrix[entries[at]] += scaled * ring[member];
            matrix[entries[at + 1]] += scaled * ring[member + 1];
            matrix[entries[at + 2]] += scaled * ring[member + 2];
            matrix[entries[at + 3]] += scaled * ring[member + 3];
            matrix[entries[at + 4]] += scaled * ring[member + 4];
            matrix[entries[at + 5]] += scaled * ring[member + 5] / 2;
        }
    }

    private void addSquare(int[] entries, double[] vector, double factor) {
        for (int member = 0, next = 0; next < entries.length; member++) {
            for (int other = 0; other <= member; other++) {
                precision[entries[next++]] += factor * vector[member] * vector[other];
            }
        }
    }

    /**
     * Finds the best weights of a clique's first knots for a point, and returns the variance that they leave. It runs for every area,
     * so it has a packed Cholesky factor of its own, and keeps the knots' correlations as it meets them.
     */
    private double krige(double[] point, int[] clique, int count, int[] entries, double[] correlations, double[] best) {
        double[] lower = new double[entries.length];
        double variance = 1 + NUGGET;
        for (int row = 0, start = 0; row < count; start += ++row) {
            double[] knot = mesh.knotPoints[clique[row]];
            double toPoint = correlation(knot, point);
            for (int column = 0, above = 0; column <= row; above += ++column) {
                int entry = entries[start + column];
                if (correlations[entry] == 0) {
                    correlations[entry] =
                            column == row ? 1 + NUGGET : correlation(knot, mesh.knotPoints[clique[column]]);
                }
                double sum = correlations[entry];
                for (int earlier = 0; earlier < column; earlier++) {
                    sum -= lower[start + earlier] * lower[above + earlier];
                }
                lower[start + column] = column == row ? Math.sqrt(sum) : sum / lower[above + column];
                toPoint -= column == row ? 0 : lower[start + column] * best[column];
            }
            best[row] = toPoint / lower[start + row];
            variance -= best[row] * best[row];
        }
        for (int row = count - 1; row >= 0; row--) {
            int start = row * (row + 1) / 2;
            best[row] /= lower[start + row];
            for (int column = 0; column < row; column++) {
                best[column] -= lower[start + column] * best[row];
            }
        }
        return variance;
    }

    private double correlation(double[] one, double[] other) {
        return kernel.correlation(Math.sqrt(PointIndex.squaredDistance(one, other)));
    }
}
