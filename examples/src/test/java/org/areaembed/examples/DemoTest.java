package org.areaembed.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import org.areaembed.Progress;
import org.areaembed.sample.Sample;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoTest {
    @TempDir
    Path folder;

    private String run(Map<String, Object> given) {
        Properties options = new Properties();
        given.forEach((name, value) -> options.setProperty(name, value.toString()));
        options.setProperty("atlas", folder.resolve("atlas.html").toString());
        options.setProperty("map", folder.resolve("map.png").toString());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Demo.run(options, new PrintStream(bytes, true, StandardCharsets.UTF_8), Progress.silent());
        return bytes.toString(StandardCharsets.UTF_8);
    }

    @Test
    @Tag("slow")
    void mapsTheSampleAndSaysWhere() {
        assertThat(run(Map.of()))
                .contains("Synthetic sample")
                .containsSubsequence(
                        "gain_low",
                        "fall into 3 regions",
                        "The map is in " + folder.resolve("map.png"),
                        "The atlas is in");
        assertThat(folder.resolve("atlas.html")).content(StandardCharsets.UTF_8).contains("geography only");
        assertThat(folder.resolve("map.png")).isNotEmptyFile();
    }

    @Tag("slow")
    @Test
    void mapsAUsersFiles() {
        Path posts = folder.resolve("posts.csv");
        Path areas = folder.resolve("areas.geojson");
        Sample.create().postCount(3000).save(posts, areas);
        assertThat(run(Map.of("posts", posts, "areas", areas, "id", "id")))
                .contains("3,000 rows read", "too few posts");
        assertThatThrownBy(() -> run(Map.of("posts", posts, "areas", areas))).hasMessageContaining("-Did is missing");
    }
}
