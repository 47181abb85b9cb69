package org.areaembed.benchmarks.integrations;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.areaembed.examples.Snippets;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Here, since no other module has both Spark and BERT. */
@Tag("slow")
class IntegrationManualTest {
    @ParameterizedTest
    @CsvSource({"docs/guides/scale.md, posts.corpus", "docs/reference/bertlef.md, minilm/model.safetensors"})
    void thePagePrintsWhatItShows(String page, String written, @TempDir Path scratch) throws IOException {
        try (Snippets snippets = new Snippets(
                scratch,
                "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
                "-Dspark.ui.enabled=false",
                "-Dai.djl.offline=true",
                "-DOPT_OUT_TRACKING=true",
                // Spark and DJL are not ours to make independent of the locale.
                "-Duser.language=en",
                "-Duser.country=US",
                "-Dfile.encoding=UTF-8")) {
            snippets.check(Snippets.ROOT.resolve(page));
            assertThat(snippets.folder().resolve(written)).isNotEmptyFile();
        }
    }
}
