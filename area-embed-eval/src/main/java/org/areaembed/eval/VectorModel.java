package org.areaembed.eval;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.glm.CrossValidatedRidge;

/** Predicts held-out areas from one set of vectors, by themselves and together with the spatial model. Safe for threads to share. */
final class VectorModel {
    /** The spatial model's work grows with their square, and further ones hardly change its score. */
    private static final int MOST_COMPONENTS = 30;

    /** The positions of the areas that have posts or a vector. */
    private final int[] areas;

    private final int allAreas;
    private final CrossValidatedRidge ridge;
    private final double[][] components;

    VectorModel(PredictorRows predictors, double[] usualSizes) {
        allAreas = usualSizes.length;
        areas = predictors.areas;
        ridge = new CrossValidatedRidge(predictors.rows, predictors.pick(usualSizes));
        components =
                Stream.of(ridge.components(MOST_COMPONENTS)).map(this::byArea).toArray(double[][]::new);
    }

    CrossValidatedScore score(PredictionTarget target, SpatialBaseline.Fits spatial, Folds folds) {
        double[] alone = predictors(target, folds.random);
        return new CrossValidatedScore(
                target, folds, areas, alone, spatial.with(components, alone), () -> predictors(target, folds.ofBlocks));
    }

    private double[] predictors(PredictionTarget target, int[] folds) {
        int[] ofRows = IntStream.of(areas).map(area -> folds[area]).toArray();
        return byArea(ridge.predictors(target.response().select(areas), ofRows));
    }

    /** The other areas get zero. */
    private double[] byArea(double[] ofRows) {
        double[] all = new double[allAreas];
        IntStream.range(0, areas.length).forEach(row -> all[areas[row]] = ofRows[row]);
        return all;
    }
}
