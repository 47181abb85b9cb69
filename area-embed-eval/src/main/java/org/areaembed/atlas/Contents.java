package org.areaembed.atlas;

import java.util.List;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.AreaVectors;
import org.areaembed.eval.RankedPair;
import org.areaembed.internal.layers.Layer;
import org.areaembed.map.Isogloss;
import org.areaembed.shares.Shares;
import org.areaembed.spatial.AreaValues;
import org.areaembed.spatial.Partition;
import org.jspecify.annotations.Nullable;

/**
 * What an atlas shows and says, ready for the page to encode. Any list may be empty. All strings are plain text, and may hold users'
 * words.
 *
 * @param vectors null if there are none that may be shown; the page then has no colors and no similar areas
 * @param summary what was found, the most important first
 * @param limits what the data is too thin to say
 * @param layers every map but those of colors, posts and variables; it includes the layers of the divisions and the axes
 * @param variables the best first
 * @param changedWords the clearest first
 * @param method "How this was made", as one paragraph
 * @param references the works that the method cites
 */
record Contents(
        Corpus corpus,
        @Nullable AreaVectors vectors,
        List<Statement> summary,
        List<Statement> limits,
        List<Layer> layers,
        List<Variable> variables,
        List<Division> divisions,
        List<Axis> axes,
        List<ChangedWord> changedWords,
        String method,
        List<String> references) {

    /** What a statement is about, so that the page can link to it. */
    enum Topic {
        NONE,
        /** The map of the amount of data. */
        POSTS,
        /** The gallery. */
        VARIABLES,
        VARIABLE,
        DIVISION,
        AXIS,
        /** The changing variables and the changed words. */
        CHANGE
    }

    /**
     * A sentence or two.
     *
     * @param index for a variable, a division or an axis, its position in the list of those
     */
    record Statement(String text, Topic topic, int index) {
        Statement(String text, Topic topic) {
            this(text, topic, 0);
        }
    }

    /**
     * A linguistic variable. Unless it is regional, it has no isoglosses and must not look regional.
     *
     * @param isRegional whether it depends on place, once the number of variables tested is allowed for
     * @param caption what its map shows
     * @param periods none, or two or more in their order
     * @param change what changed between the periods, or empty if there are none
     */
    record Variable(
            Shares shares,
            boolean isRegional,
            List<Isogloss> isoglosses,
            String caption,
            List<Period> periods,
            String change) {}

    /** A variable in one period. */
    record Period(String name, Shares shares) {}

    /**
     * Areas divided into regions. If a check was not made, its sentence says so.
     *
     * @param layer its map, which is one of the layers
     * @param number why there are this many regions
     * @param steadiness what the stability shows
     * @param control how the regions compare with those of shuffled places
     */
    record Division(
            Partition partition,
            @Nullable AreaValues stability,
            Layer layer,
            List<Region> regions,
            String number,
            String steadiness,
            String control) {}

    /**
     * One region of a division.
     *
     * @param around the names of its areas with the most people
     * @param words those that most set it apart
     * @param stability the mean of its areas', or NaN
     */
    record Region(String name, int areas, long people, List<String> around, List<String> words, double stability) {}

    /**
     * A social axis.
     *
     * @param layer its map, which is one of the layers
     * @param meaning what the map's numbers and the held-out score mean
     * @param pairs the closest of those that pass the test
     * @param pairsMeaning what the pairs' numbers mean, or why there are no pairs
     */
    record Axis(Layer layer, String meaning, List<RankedPair> pairs, String pairsMeaning) {}

    /**
     * A word whose use changed.
     *
     * @param change such as "rose by a factor of about 3.2"
     */
    record ChangedWord(String word, String change) {}
}
