package org.areaembed.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.PvDbow;
import org.areaembed.geo.Areas;
import org.areaembed.text.Posts;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(Cluster.class)
class RealSparkTest {
    @ParameterizedTest
    @CsvSource({"swiss-jodel,swiss-areas/municipalities.geojson,id", "geotext,us-counties/counties.geojson,GEOID"})
    void realPostsGiveTheSameCorpusAndTheSameVectors(String name, String boundaries, String id) {
        String folder = System.getProperty("areaembed.data", "");
        assumeTrue(!folder.isEmpty(), "-Dareaembed.data is not set");
        Path data = Path.of(System.getProperty("areaembed.root")).resolve(folder);
        Path file = data.resolve(name + "/posts.csv.gz");
        Areas areas = Areas.read(data.resolve(boundaries), id);
        Corpus expected = areas.collect(Posts.read(file));
        SparkAreas onSpark = SparkAreas.of(Cluster.SPARK, areas);

        assertThat(onSpark.collect(SparkPosts.read(Cluster.SPARK, file.toString())))
                .isEqualTo(expected);
        assertThat(onSpark.collect(SparkPosts.of(Cluster.csv(file).repartition(2))))
                .isEqualTo(expected);
        Corpus scattered = onSpark.collect(SparkPosts.of(Cluster.csv(file).repartition(9)));
        assertThat(scattered).isEqualTo(expected);
        PvDbow brief = PvDbow.create().dimensions(8).epochs(1);
        assertThat(brief.fit(scattered)).isEqualTo(brief.fit(expected));
    }
}
