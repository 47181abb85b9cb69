package org.areaembed.sample;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.areaembed.corpus.DialectTerms;
import org.areaembed.corpus.VariantSet;
import org.areaembed.corpus.Variants;
import org.areaembed.geo.Areas;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.text.Posts;

/**
 * A <b>synthetic</b> island of about 1,000 precincts, with cities, empty countryside, demographics and three planted
 * dialects. Its words are real English, but who says which is invented and describes no real place or group.
 *
 * <p>Each area has the properties {@code id}, {@code dialect}, {@code population}, {@code density} (per km²) and {@code
 * pct_students}. Immutable.
 */
public final class Sample {
    /** What decides between the two words of a planted pair. */
    public enum Driver {
        DIALECT,
        DENSITY,
        STUDENTS,
        NOTHING
    }

    /** Two ways to say one thing. The second rises with density or students, or belongs to one dialect. */
    public record Pair(String first, String second, Driver driver) {}

    private final long seed;
    private final int postCount;
    private final boolean hasDialects;
    private final List<Precinct> precincts;
    private final Areas areas;

    private Sample(long seed, int postCount, boolean hasDialects) {
        this.seed = seed;
        this.postCount = postCount;
        this.hasDialects = hasDialects;
        this.precincts = new Island(seed).precincts();
        this.areas = Precinct.toAreas(precincts);
    }

    /** 60,000 posts, from seed 1. */
    public static Sample create() {
        return new Sample(1, 60_000, true);
    }

    /** Another island, with other posts. */
    public Sample seed(long seed) {
        return new Sample(seed, postCount, hasDialects);
    }

    public Sample postCount(int posts) {
        return new Sample(seed, Check.atLeast("postCount", posts, 1), hasDialects);
    }

    /** A control in which no word depends on place or demographics. The {@code dialect} property then means nothing. */
    public Sample withoutDialects() {
        return new Sample(seed, postCount, false);
    }

    public Areas areas() {
        return areas;
    }

    public Posts posts() {
        return Posts.of(new SamplePosts(precincts, postCount, hasDialects, seed));
    }

    /** The planted dialect of an area: "north", "east" or "southwest". */
    public String dialectOf(String id) {
        return areas.property(id, "dialect");
    }

    /** The planted pairs of variants. */
    public List<Pair> pairs() {
        return Wording.CHOICES.stream()
                .map(choice ->
                        new Pair(choice.first(), choice.second(), hasDialects ? choice.driver() : Driver.NOTHING))
                .toList();
    }

    /** The same pairs, for a comparison. */
    public Variants variants() {
        return Variants.of(pairs().stream()
                .map(pair -> VariantSet.of(pair.first, pair.second))
                .toList());
    }

    /** The words that are planted as typical of each dialect. In the control they are typical of nothing. */
    public DialectTerms dialectTerms() {
        return DialectTerms.of(Wording.CHOICES.stream()
                .filter(choice -> choice.driver() == Driver.DIALECT)
                .collect(Collectors.groupingBy(
                        choice -> Island.DIALECTS.get(choice.dialect()),
                        Collectors.mapping(Wording.Choice::second, Collectors.toList()))));
    }

    /** Writes the posts as CSV and the areas as GeoJSON, as examples of the input. A name in .gz is packed. */
    public void save(Path postsFile, Path areasFile) {
        SampleFiles.writePosts(posts(), postsFile);
        areas.save(areasFile);
    }

    @Override
    public String toString() {
        return "Synthetic sample: " + Text.count(postCount, "post") + " in " + Text.count(areas.size(), "precinct")
                + ", " + (hasDialects ? "with three planted dialects" : "without dialects") + " (seed " + seed + ")";
    }
}
