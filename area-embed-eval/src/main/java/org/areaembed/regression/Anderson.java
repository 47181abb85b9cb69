package org.areaembed.regression;

import static org.apache.commons.math3.util.MathArrays.ebeMultiply;
import static org.apache.commons.math3.util.MathArrays.ebeSubtract;

import java.util.ArrayList;
import java.util.List;
import org.areaembed.internal.math.Cholesky;
import org.areaembed.internal.math.Dense;

/** Anderson acceleration: guesses where a slowly converging iteration is heading, from its last few steps. */
final class Anderson {
    private static final int MEMORY = 6;

    /** The latest first. */
    private final List<double[]> ends = new ArrayList<>();

    private final List<double[]> steps = new ArrayList<>();

    /** Records a step, and returns the blend of recent results whose own step would be shortest under the weights. */
    double[] extrapolate(double[] from, double[] to, double[] weights) {
        double[] step = ebeSubtract(to, from);
        int known = steps.size();
        double[][] changes =
                steps.stream().map(earlier -> ebeSubtract(step, earlier)).toArray(double[][]::new);
        double[][] normal = new double[known][known];
        double[] target = new double[known];
        double[] floors = new double[known];
        for (int i = 0; i < known; i++) {
            double[] weighted = ebeMultiply(changes[i], weights);
            for (int j = i; j < known; j++) {
                normal[i][j] = Dense.dot(weighted, changes[j]);
            }
            target[i] = Dense.dot(weighted, step);
            floors[i] = 1e-10 * normal[i][i];
        }
        double[][] inverse = new Cholesky(normal, floors).inverse();
        double[] half = new double[known];
        Dense.addUpperRows(half, inverse, target, 0);
        double[] guess = to.clone();
        for (int i = 0; i < known; i++) {
            Dense.addOne(guess, 0, ebeSubtract(ends.get(i), to), Dense.dot(inverse[i], half));
        }
        ends.add(0, to);
        steps.add(0, step);
        if (known == MEMORY) {
            ends.remove(MEMORY);
            steps.remove(MEMORY);
        }
        return guess;
    }

    void forget() {
        ends.clear();
        steps.clear();
    }
}
