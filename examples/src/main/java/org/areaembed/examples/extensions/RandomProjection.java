package org.areaembed.examples.extensions;

import java.util.Random;
import org.areaembed.reduce.Reducer;

/**
 * A reducer of your own: it projects the rows on random directions, which roughly keeps their distances. Immutable.
 *
 * @param dimensions the length of the new rows
 * @param seed chooses the directions
 */
public record RandomProjection(int dimensions, long seed) implements Reducer {
    @Override
    public double[][] reduce(double[][] rows) {
        Random random = new Random(seed);
        double[][] reduced = new double[rows.length][dimensions];
        for (int axis = 0; axis < dimensions; axis++) {
            for (int column = 0; column < rows[0].length; column++) {
                double weight = random.nextGaussian() / Math.sqrt(dimensions);
                for (int row = 0; row < rows.length; row++) {
                    reduced[row][axis] += weight * rows[row][column];
                }
            }
        }
        return reduced;
    }
}
