package org.areaembed.internal.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GabmapTableTest {
    @Test
    void refusesTooManyAreasBeforeItWritesAnything(@TempDir Path folder) {
        List<String> names =
                IntStream.range(0, 20_001).mapToObj(area -> "a" + area).toList();

        assertThatIllegalArgumentException()
                .isThrownBy(() -> GabmapTable.write(folder.resolve("all.txt"), names, false, (one, other) -> "0"))
                .withMessageContaining("at most 20,000 areas, but there are 20,001");
        assertThat(folder).isEmptyDirectory();
    }
}
