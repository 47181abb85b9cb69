package org.areaembed.benchmarks;

import java.nio.file.Path;
import java.util.List;
import org.areaembed.corpus.Corpus;
import org.areaembed.geo.Areas;
import org.areaembed.text.Periods;
import org.areaembed.text.Posts;

/** Times reading, placing and counting, into one corpus or one for each month. Arguments: posts, areas, id property, "whole" or "months". */
public final class PeriodCounting {
    private PeriodCounting() {}

    public static void main(String[] args) {
        Areas areas = Areas.read(Path.of(args[1]), args[2]);
        Stopwatch.time("neighbors", areas::graph);
        Posts posts = Posts.read(Path.of(args[0]));
        List<Corpus> corpora = Stopwatch.time(
                "posts",
                () -> args[3].equals("months")
                        ? areas.collect(posts, Periods.months()).list()
                        : List.of(areas.collect(posts)));
        Stopwatch.report("megabytes", Stopwatch.liveMegabytes());
        Stopwatch.report("corpora", corpora.size());
        Stopwatch.report(
                "tokens", corpora.stream().mapToDouble(Corpus::tokenCount).sum());
    }
}
