package org.areaembed.sample;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.areaembed.corpus.DialectTerms;
import org.areaembed.corpus.VariantSet;
import org.areaembed.corpus.Variants;
import org.areaembed.geo.Areas;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Table;
import org.areaembed.settings.Settings;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;

/**
 * A <b>synthetic</b> island of about 1,000 precincts, with cities, empty countryside, demographics and three planted
 * dialects. Its words are real English, but who says which is invented and describes no real place or group.
 *
 * <p>Each area has the properties {@code id}, {@code dialect}, {@code population}, {@code density} (per km²) and {@code
 * pct_students}. Immutable.
 */
public final class Sample extends Settings<Sample> {
    /** What decides between the two words of a planted pair. */
    public enum Driver {
        DIALECT,
        DENSITY,
        STUDENTS,
        NOTHING
    }

    /** Two ways to say one thing. The second rises with density or students, or belongs to one dialect. */
    public record Pair(String first, String second, Driver driver) {}

    private long seed = 1;
    private int postCount = 60_000;
    private boolean hasDialects = true;
    private List<Precinct> precincts = new Island(seed).precincts();
    private Areas areas = Precinct.toAreas(precincts);

    private Sample() {}

    /** 60,000 posts, from seed 1. */
    public static Sample create() {
        return new Sample();
    }

    /** Another island, with other posts. */
    public Sample seed(long seed) {
        return with(copy -> {
            copy.seed = seed;
            copy.precincts = new Island(seed).precincts();
            copy.areas = Precinct.toAreas(copy.precincts);
        });
    }

    public Sample postCount(int posts) {
        return with(copy -> copy.postCount = Check.atLeast("postCount", posts, 1));
    }

    /** A control in which no word depends on place or demographics. The {@code dialect} property then means nothing. */
    public Sample withoutDialects() {
        return with(copy -> copy.hasDialects = false);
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
        List<Post> all = new ArrayList<>();
        posts().forEach(all::add);
        Table.of(all)
                .text("author", post -> post.author().orElseThrow())
                .number("lat", "%f", post -> post.location().orElseThrow().latitude())
                .number("lon", "%f", post -> post.location().orElseThrow().longitude())
                .text("text", Post::text)
                .build()
                .exportCsv(postsFile);
        areas.save(areasFile);
    }

    @Override
    public String toString() {
        return "Synthetic sample: " + Text.count(postCount, "post") + " in " + Text.count(areas.size(), "precinct")
                + ", " + (hasDialects ? "with three planted dialects" : "without dialects") + " (seed " + seed + ")";
    }
}
