package org.areaembed.atlas;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.areaembed.atlas.Contents.Statement;
import org.areaembed.atlas.Contents.Topic;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.AreaVectors;
import org.areaembed.geo.Areas;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.layers.Layer;
import org.areaembed.internal.privacy.Source;
import org.jspecify.annotations.Nullable;

/** The contents of an atlas, while its chapters write them. */
final class Draft {
    /** The order of the summary. */
    private static final List<Topic> IMPORTANCE =
            List.of(Topic.NONE, Topic.DIVISION, Topic.VARIABLES, Topic.VARIABLE, Topic.CHANGE, Topic.AXIS, Topic.POSTS);

    final Areas areas;
    final Corpus corpus;
    final Source source;
    final List<Layer> layers = new ArrayList<>();
    final List<Contents.Variable> variables = new ArrayList<>();
    final List<Contents.Division> divisions = new ArrayList<>();
    final List<Contents.Axis> axes = new ArrayList<>();
    final List<Contents.ChangedWord> changedWords = new ArrayList<>();

    private final AreaNames names;
    private final List<Statement> summary = new ArrayList<>();
    private final Set<Statement> limits = new LinkedHashSet<>();
    private final Set<String> method = new LinkedHashSet<>();
    private final Set<Work> cited = EnumSet.noneOf(Work.class);

    Draft(Areas areas, Corpus corpus, String nameProperty) {
        this.areas = areas;
        this.corpus = corpus;
        names = new AreaNames(areas, nameProperty);
        source = Insides.convert(corpus, Source.class);
    }

    void summarize(String text, Topic topic, int index) {
        summary.add(new Statement(text, topic, index));
    }

    void summarize(String text, Topic topic) {
        summarize(text, topic, 0);
    }

    void limit(String text, Topic topic, int index) {
        limits.add(new Statement(text, topic, index));
    }

    void limit(String text, Topic topic) {
        limit(text, topic, 0);
    }

    /** Adds to the method, unless it says so already. */
    void explain(String sentences) {
        method.add(sentences);
    }

    String cite(Work work) {
        cited.add(work);
        return work.citation;
    }

    boolean summarizes(Topic topic) {
        return summary.stream().anyMatch(statement -> statement.topic() == topic);
    }

    /** The areas on the page, which may be fewer than those of the corpus. */
    List<String> ids() {
        return areas.ids();
    }

    String nameOf(String id) {
        String name = names.fullName(id);
        if (!name.isBlank()) {
            return name;
        }
        return id.chars().anyMatch(Character::isDigit) ? "area " + id : id;
    }

    /** What the evidence is counted in, in the plural. */
    String people() {
        if (source != Source.POSTS) {
            return source.person + "s";
        }
        return lacksAuthors() ? "posts" : "people";
    }

    /** Whether these are posts of which each must stand for a person. */
    boolean lacksAuthors() {
        return source == Source.POSTS
                && corpus.idsWithPosts().stream()
                        .noneMatch(id -> corpus.authorCount(id).isPresent());
    }

    Contents toContents(@Nullable AreaVectors vectors) {
        return new Contents(
                corpus,
                vectors,
                summary.stream()
                        .sorted(Comparator.comparingInt(statement -> IMPORTANCE.indexOf(statement.topic())))
                        .toList(),
                List.copyOf(limits),
                List.copyOf(layers),
                List.copyOf(variables),
                List.copyOf(divisions),
                List.copyOf(axes),
                List.copyOf(changedWords),
                String.join(" ", method),
                cited.stream().map(work -> work.reference).toList());
    }
}
