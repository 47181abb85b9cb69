package org.areaembed.sample;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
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
 * A <b>synthetic</b> island of about 1,000 precincts, with cities, empty countryside, demographics and three
 * planted dialects. Its words are real English, but who says which is invented and describes no real place or
 * group. Each area has the properties {@code id}, {@code dialect}, {@code population}, {@code density} (per
 * km²) and {@code pct_students}. Immutable.
 *
 * <pre>{@code
 * Sample island = Sample.create().postCount(5_000);
 * Corpus counted = island.areas().collect(island.posts());
 * }</pre>
 */
public final class Sample extends Settings<Sample> {
    /** What decides between the two words of a planted pair. */
    public enum Driver {
        /** The second word belongs to one dialect. */
        DIALECT,
        /** The second word rises with the density of the population. */
        DENSITY,
        /** The second word rises with the share of students. */
        STUDENTS,
        /** Over all the years together, the choice is the same everywhere. */
        NOTHING
    }

    /**
     * Two ways to say one thing.
     *
     * @param first the ordinary word
     * @param second the word whose use varies
     * @param driver what it varies with
     */
    public record Pair(String first, String second, Driver driver) {}

    /**
     * A word that replaces another, first in one city and then ever farther from it.
     *
     * @param form the word that spreads
     * @param rival the word that it replaces
     * @param origin the id of the precinct with posts that is nearest to the city's center
     */
    public record Innovation(String form, String rival, String origin) {}

    private long seed = 1;
    private int postCount = 60_000;
    private boolean hasDialects = true;
    private List<Precinct> precincts = new Island(seed).precincts();
    private Areas areas = Precinct.toAreas(precincts);

    private Sample() {}

    /** {@return the island of seed 1, with 60,000 posts} */
    public static Sample create() {
        return new Sample();
    }

    /**
     * Makes another island, with other posts.
     *
     * @param seed any number; 1 by default
     * @return a copy with this setting
     */
    public Sample seed(long seed) {
        return with(copy -> {
            copy.seed = seed;
            copy.precincts = new Island(seed).precincts();
            copy.areas = Precinct.toAreas(copy.precincts);
        });
    }

    /**
     * Sets the number of posts.
     *
     * @param posts 60,000 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is under 1
     */
    public Sample postCount(int posts) {
        return with(copy -> copy.postCount = Check.atLeast("postCount", posts, 1));
    }

    /**
     * Makes a control in which no word depends on place, time or demographics. The {@code dialect} property then means
     * nothing.
     *
     * @return a copy with this setting
     */
    public Sample withoutDialects() {
        return with(copy -> copy.hasDialects = false);
    }

    /** {@return the precincts} */
    public Areas areas() {
        return areas;
    }

    /** {@return the posts, each with an author, a point and a date from 2011 to 2018} */
    public Posts posts() {
        return Posts.of(new SamplePosts(precincts, postCount, hasDialects, seed));
    }

    /**
     * {@return the planted dialect of an area: "north", "east" or "southwest"}
     *
     * @param id an area's id
     * @throws IllegalArgumentException if there is no such area
     */
    public String dialectOf(String id) {
        return areas.property(id, "dialect");
    }

    /** {@return the planted pairs of variants, with what drives each} */
    public List<Pair> pairs() {
        return Wording.CHOICES.stream()
                .map(choice ->
                        new Pair(choice.first(), choice.second(), hasDialects ? choice.driver() : Driver.NOTHING))
                .toList();
    }

    /** {@return the planted change, which is the only one; in the control the form does not spread} */
    public Innovation innovation() {
        Precinct center = precincts.stream()
                .filter(precinct -> precinct.activity() > 0)
                .min(Comparator.comparingDouble(Precinct::kilometersFromOrigin))
                .orElseThrow();
        return new Innovation(Wave.CHOICE.second(), Wave.CHOICE.first(), center.id());
    }

    /** {@return the same pairs, for a comparison} */
    public Variants variants() {
        return Variants.of(pairs().stream()
                .map(pair -> VariantSet.of(pair.first, pair.second))
                .toList());
    }

    /** {@return the words that are planted as typical of each dialect; in the control they are typical of nothing} */
    public DialectTerms dialectTerms() {
        return DialectTerms.of(Wording.CHOICES.stream()
                .filter(choice -> choice.driver() == Driver.DIALECT)
                .collect(Collectors.groupingBy(
                        choice -> Island.DIALECTS.get(choice.dialect()),
                        Collectors.mapping(Wording.Choice::second, Collectors.toList()))));
    }

    /**
     * Writes the sample as examples of the input. A file whose name ends in .gz is compressed.
     *
     * @param postsFile gets the posts as CSV
     * @param areasFile gets the areas as GeoJSON
     * @throws IllegalArgumentException if an extension is that of another format
     * @throws org.areaembed.AreaEmbedException if a file cannot be written
     */
    public void save(Path postsFile, Path areasFile) {
        List<Post> all = new ArrayList<>();
        posts().forEach(all::add);
        Table.of(all)
                .text("author", post -> post.author().orElseThrow())
                .number("lat", "%f", post -> post.location().orElseThrow().latitude())
                .number("lon", "%f", post -> post.location().orElseThrow().longitude())
                .text("text", Post::text)
                .text("date", post -> post.date().orElseThrow().toString())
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
