package org.areaembed.bert;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import ai.djl.pytorch.jni.JniUtils;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.areaembed.embed.Embedder;
import org.areaembed.examples.conformance.EmbedderContract;
import org.areaembed.examples.conformance.SmallMap;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BertlefConformanceTest extends EmbedderContract {
    private @Nullable Bertlef bertlef;

    @BeforeAll
    void writeCheckpoint(@TempDir Path folder) throws IOException {
        bertlef = Bertlef.of(BertCheckpoint.read(TinyCheckpoint.write(folder)), SmallMap.POSTS)
                .epochs(2)
                .postsPerArea(4);
    }

    @Override
    protected Stream<Embedder> embedders() {
        return Stream.of(requireNonNull(bertlef));
    }

    @Override
    protected boolean ignoresThreads() {
        return false;
    }

    @Test
    void pyTorchObeysTheThreadLimitWhileItTrains() {
        List<Integer> threads = new ArrayList<>();
        Bertlef watched = requireNonNull(bertlef).progress((task, done, total) -> {
            if (task.equals("BERTLEF")) {
                threads.add(JniUtils.getNumThreads());
            }
        });
        watched.fit(SmallMap.CORPUS);
        int usual = JniUtils.getNumThreads();
        threads.clear();
        watched.threads(1).fit(SmallMap.CORPUS);
        assertThat(threads).containsOnly(1);
        assertThat(JniUtils.getNumThreads()).isEqualTo(usual);
    }
}
