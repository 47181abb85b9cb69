package org.areaembed.eval;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.corpus.Corpus;
import org.areaembed.internal.fields.Knots;
import org.areaembed.internal.fields.LogitNormal;
import org.areaembed.internal.fields.Predictors;
import org.areaembed.internal.fields.SurfaceFit;
import org.areaembed.internal.fields.Trials;
import org.areaembed.internal.glm.Response;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.threads.Workers;
import org.areaembed.spatial.AreaGraph;
import org.jspecify.annotations.Nullable;

/** Predicts held-out areas with the spatial model, alone or together with vectors. Safe for threads to share. */
final class SpatialBaseline {
    /** In an area with so many people, the vectors have half of their say. */
    private static final double PEOPLE_FOR_HALF = 3;

    /** With so many areas that use a target, two folds tell its range about as well as four. */
    private static final int PLENTY_OF_AREAS = 2000;

    private static final double TINY = 1e-12;

    /** The positions of the areas that have a point. The model knows no others. */
    private final int[] placed;

    private final double[] people;
    private final @Nullable Knots knots;

    SpatialBaseline(Corpus corpus) {
        AreaGraph graph = corpus.graph();
        placed = IntStream.range(0, graph.size()).filter(graph::hasPoint).toArray();
        people = Dense.pick(
                corpus.ids().stream().mapToDouble(corpus.people()::count).toArray(), placed);
        List<double[]> points = Arrays.stream(placed)
                .mapToObj(area -> graph.points().get(area).unitVector())
                .toList();
        knots = Arrays.stream(people).sum() > 0 ? new Knots(points, people) : null;
    }

    /** The model of one target, fitted without each fold in turn. Even its range is learned without the fold that it predicts. */
    final class Fits {
        /** For each area, the linear predictor from place alone. A group without a point gets the overall one. */
        final double[] predictors;

        /** For each placed area, how unsure that predictor is. */
        private final double[] variances = new double[placed.length];

        private final PredictionTarget target;
        private final int[] folds;
        private final @Nullable SurfaceFit[] fits = new SurfaceFit[Folds.COUNT];

        Fits(PredictionTarget target, int[] folds) {
            this.target = target;
            this.folds = folds;
            Response response = target.response();
            response.requireThreeFolds(folds);
            predictors = new double[folds.length];
            // Finding the range is most of the work, so where data is plentiful, each half of the folds takes it from
            // the other.
            @Nullable SurfaceFit[] halves = new SurfaceFit[2];
            if (response.informativeRows().count() >= PLENTY_OF_AREAS) {
                Workers.runAll(2, half -> halves[half] = fit(fold -> fold % 2 != half, null));
            }
            Workers.runAll(fits.length, fold -> {
                fits[fold] = fit(other -> other != fold, halves[fold % 2]);
                predict(fold, response.constantWithout(folds, fold));
            });
        }

        /**
         * The same from place and vectors together. A fit with vectors lets them stand in for the surface, and is then often worse than
         * place alone, so the two are averaged by their precisions. A thin area's vector may be noise, or hardly trained, and would pull
         * the area toward the overall mean. Such an area therefore stays near what place alone predicts.
         *
         * @param components of the vectors, each with a value for every area
         * @param alone what the vectors predict by themselves, which is all there is for a group without a point
         */
        double[] with(double[][] components, double[] alone) {
            double[] combined = alone.clone();
            Arrays.stream(placed).forEach(area -> combined[area] = predictors[area]);
            if (components.length == 0) {
                return combined;
            }
            Predictors linear = Predictors.of(placed.length, List.of())
                    .withLearned(Stream.of(components)
                            .map(column -> Dense.pick(column, placed))
                            .toArray(double[][]::new));
            Workers.runAll(fits.length, fold -> {
                SurfaceFit fit = fits[fold];
                if (fit != null) {
                    LogitNormal[] logOdds = fit.with(linear).logOdds();
                    placedIn(fold).forEach(index -> {
                        double sureness = variances[index] / (variances[index] + logOdds[index].variance());
                        double fullness = Math.pow(people[index] / PEOPLE_FOR_HALF, 2);
                        double trust = sureness * fullness / (1 + fullness);
                        combined[placed[index]] += trust * (predictorOf(logOdds[index]) - predictors[placed[index]]);
                    });
                }
            });
            return combined;
        }

        /** Fits some folds, with the range of another fit if there is one. It is null if no area with a point has data there. */
        private @Nullable SurfaceFit fit(IntPredicate isTraining, @Nullable SurfaceFit like) {
            double[] all = Arrays.stream(placed)
                    .mapToDouble(area -> isTraining.test(folds[area]) ? target.trials(area) : 0)
                    .toArray();
            if (knots == null || Arrays.stream(all).sum() == 0) {
                return null;
            }
            Trials trials =
                    new Trials(Dense.pick(target.counts(), placed), all, Dense.pick(target.usesOfAPerson(), placed));
            return like == null ? SurfaceFit.of(knots, trials) : like.on(trials);
        }

        private void predict(int fold, double overall) {
            IntStream.range(0, folds.length)
                    .filter(area -> folds[area] == fold)
                    .forEach(area -> predictors[area] = overall);
            SurfaceFit fit = fits[fold];
            if (fit != null) {
                LogitNormal[] logOdds = fit.logOdds();
                placedIn(fold).forEach(index -> {
                    predictors[placed[index]] = predictorOf(logOdds[index]);
                    variances[index] = logOdds[index].variance();
                });
            }
        }

        private IntStream placedIn(int fold) {
            return IntStream.range(0, placed.length).filter(index -> folds[placed[index]] == fold);
        }

        private double predictorOf(LogitNormal logOdds) {
            double share = Math.max(TINY, Math.min(1 - TINY, logOdds.mean()));
            return target.family().link(share * target.trialsOfASize());
        }
    }
}
