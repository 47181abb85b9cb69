package org.areaembed.internal.fields;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;

/** Smooths each map of averages as much as suits that map, by the marginal likelihood. Safe for threads to share. */
public final class FittedKriging {
    /** In units of the variance between people. The first stands for none. */
    private static final double[] SPATIAL = {1e-7, 0.004, 0.016, 0.06, 0.25, 1, 4, 16};

    private static final double[] OWN = {0, 0.01, 0.1, 1};

    /** What a term must gain in log evidence. Where areas have equally many people, their own departures look like noise. */
    private static final double COST_OF_TERM = 2;

    /** A smoothed map. */
    public static final class Smoothed {
        public final double[] values;

        /** The variance between people. */
        public final double noise;

        private final Step step;
        private final Kriging kriging;
        private final double merit;

        private Smoothed(Step step, Kriging kriging, double[] averages, double[] people, double mostNoise) {
            this.step = step;
            this.kriging = kriging;
            values = kriging.smooth(averages);
            double misfit = 0;
            int heard = 0;
            for (int area = 0; area < people.length; area++) {
                misfit += people[area] * averages[area] * (averages[area] - values[area]);
                heard += people[area] > 0 ? 1 : 0;
            }
            noise = Math.max(1e-9 * mostNoise, Math.min(mostNoise, misfit / heard));
            merit = -(kriging.logDeterminant + heard * Math.log(noise) + misfit / noise) / 2
                    - COST_OF_TERM * (Math.min(1, step.spatial) + Math.min(1, step.own));
        }

        /** Whether areas differ from their neighbors by more than noise can explain. */
        public boolean hasOwnDepartures() {
            return step.own > 0;
        }

        /** What is left of any map once it is smoothed as this one was. */
        public double[] roughPartOf(double[] averages) {
            return MathArrays.ebeSubtract(averages, kriging.smooth(averages));
        }
    }

    private record Step(int spatial, int own) {
        Stream<Step> neighbors() {
            return Stream.of(
                            new Step(spatial - 1, own),
                            new Step(spatial + 1, own),
                            new Step(spatial, own + 1),
                            new Step(spatial, own - 1))
                    .filter(step -> step.spatial >= 0
                            && step.spatial < SPATIAL.length
                            && step.own >= 0
                            && step.own < OWN.length);
        }
    }

    private final Knots knots;
    private final double[] people;
    private final Map<Step, Kriging> krigings = new ConcurrentHashMap<>();

    /** An area's average is over so many people, who may be none. */
    public FittedKriging(Knots knots, double[] people) {
        this.knots = knots;
        this.people = people;
    }

    /** Gives nothing if the map is only noise, whose variance between people can be no more than a bound. */
    public Optional<Smoothed> smooth(double[] averages, double mostNoise) {
        Map<Step, Smoothed> tried = new HashMap<>();
        Function<Step, Smoothed> attempt = step ->
                tried.computeIfAbsent(step, unused -> new Smoothed(step, krigingAt(step), averages, people, mostNoise));
        // A rough surface can pass for own departures, so the climb begins at the better of the two.
        Smoothed best = Stream.of(new Step(3, 0), new Step(1, OWN.length - 1))
                .map(attempt)
                .max(Comparator.comparingDouble(start -> start.merit))
                .orElseThrow();
        for (Smoothed last = null; last != best; ) {
            last = best;
            double merit = last.merit;
            best = last.step
                    .neighbors()
                    .map(attempt)
                    .filter(next -> next.merit > merit)
                    .findFirst()
                    .orElse(last);
        }
        return best.merit > attempt.apply(new Step(0, 0)).merit ? Optional.of(best) : Optional.empty();
    }

    private Kriging krigingAt(Step step) {
        return krigings.computeIfAbsent(
                step, unused -> new Kriging(knots, people, SPATIAL[step.spatial], OWN[step.own]));
    }
}
