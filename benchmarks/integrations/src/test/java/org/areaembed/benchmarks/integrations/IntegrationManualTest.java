package org.areaembed.benchmarks.integrations;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.areaembed.examples.Snippets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Here, since no other module has both Spark and BERT. */
class IntegrationManualTest {
    @Test
    void everySnippetRuns(@TempDir Path folder) throws Exception {
        Snippets.run(
                Snippets.INTEGRATION_PAGES,
                folder,
                "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
                "-Dspark.ui.enabled=false",
                "-Dai.djl.offline=true",
                "-DOPT_OUT_TRACKING=true");
        assertThat(folder.resolve("posts.corpus")).isNotEmptyFile();
        assertThat(folder.resolve("minilm/model.safetensors")).isNotEmptyFile();
    }
}
