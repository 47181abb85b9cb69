package org.areaembed.benchmarks.speed;

import java.util.List;
import java.util.stream.Stream;

/** Every analysis of the library, in the order of a study. */
final class Jobs {
    private Jobs() {}

    static List<Job<?>> all() {
        return Stream.of(
                        CountingJobs.all(),
                        VectorJobs.all(),
                        RegressionJobs.all(),
                        VariantJobs.all(),
                        RegionJobs.all(),
                        TopicJobs.all(),
                        SocialJobs.all(),
                        PictureJobs.all())
                .flatMap(List::stream)
                .toList();
    }
}
