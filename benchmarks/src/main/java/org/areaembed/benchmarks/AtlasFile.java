package org.areaembed.benchmarks;

import java.nio.file.Path;
import org.areaembed.atlas.Atlas;
import org.areaembed.geo.Areas;
import org.areaembed.text.Posts;

/** Times the whole study, from reading two files to writing the atlas. Arguments: posts, areas, id property, output file. */
public final class AtlasFile {
    private AtlasFile() {}

    public static void main(String[] args) {
        Atlas atlas = Stopwatch.timeWithProcessor("study", () -> {
            Atlas planned = Atlas.of(Areas.read(Path.of(args[1]), args[2]), Posts.read(Path.of(args[0])));
            Stopwatch.report("variables", planned.findings().variables().size());
            return planned;
        });
        Stopwatch.timeWithProcessor("write", () -> {
            atlas.save(Path.of(args[3]));
            return atlas;
        });
    }
}
