package org.areaembed.sample;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.areaembed.internal.stats.Rng;
import org.areaembed.text.Post;
import org.locationtech.jts.algorithm.PointLocation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Polygon;

/** The sample's posts. Each is made from its own random stream when it is asked for, so none is stored. */
final class SamplePosts extends AbstractList<Post> {
    private static final int POSTS_PER_AUTHOR = 6;

    private final List<Precinct> precincts;
    private final int count;
    private final boolean hasDialects;
    private final long seed;
    private final double[] activitySoFar;

    SamplePosts(List<Precinct> precincts, int count, boolean hasDialects, long seed) {
        this.precincts = precincts;
        this.count = count;
        this.hasDialects = hasDialects;
        this.seed = seed;
        activitySoFar = new double[precincts.size()];
        double sum = 0;
        for (int precinct = 0; precinct < activitySoFar.length; precinct++) {
            sum += precincts.get(precinct).activity();
            activitySoFar[precinct] = sum;
        }
    }

    @Override
    public int size() {
        return count;
    }

    @Override
    public Post get(int index) {
        Rng random = new Rng(seed, 1L + Objects.checkIndex(index, count));
        double allActivity = activitySoFar[activitySoFar.length - 1];
        int found = Arrays.binarySearch(activitySoFar, allActivity * random.nextDouble());
        Precinct home = precincts.get(found < 0 ? -found - 1 : found);
        int authors = 1 + (int) (count * home.activity() / allActivity / POSTS_PER_AUTHOR);
        Coordinate spot = spotIn(home.shape(), random);
        String text = text(home, random);
        return Post.of(text)
                .at(spot.y, spot.x)
                .by("synthetic-" + home.id() + "-" + random.nextInt(authors))
                .on(Wave.dateOf(text, home, hasDialects, new Rng(seed, -1L - index)));
    }

    private String text(Precinct home, Rng random) {
        return pick(Wording.OPENINGS, random) + " " + clause(home, random) + " near the "
                + pick(Wording.ADJECTIVES, random) + " " + pick(Wording.NOUNS, random) + " and " + clause(home, random)
                + " " + pick(Wording.ENDINGS, random);
    }

    private String clause(Precinct home, Rng random) {
        Wording.Choice choice = pick(Wording.CHOICES, random);
        double logOdds = switch (hasDialects ? choice.driver() : Sample.Driver.NOTHING) {
            case DIALECT -> 4 * home.dialects()[choice.dialect()] - 2.8;
            case DENSITY -> 0.5 * StrictMath.log(home.density() / 100);
            case STUDENTS -> 7 * (home.students() - 0.2);
            case NOTHING -> Wording.EVEN_LOG_ODDS;
        };
        boolean second = random.nextDouble() < 1 / (1 + StrictMath.exp(-logOdds));
        return choice.clause().replace("_", second ? choice.second() : choice.first());
    }

    private static Coordinate spotIn(Polygon shape, Rng random) {
        Envelope box = shape.getEnvelopeInternal();
        while (true) {
            Coordinate spot = new Coordinate(
                    box.getMinX() + box.getWidth() * random.nextDouble(),
                    box.getMinY() + box.getHeight() * random.nextDouble());
            if (PointLocation.isInRing(spot, shape.getExteriorRing().getCoordinates())) {
                return spot;
            }
        }
    }

    private static <T> T pick(List<T> options, Rng random) {
        return options.get(random.nextInt(options.size()));
    }
}
