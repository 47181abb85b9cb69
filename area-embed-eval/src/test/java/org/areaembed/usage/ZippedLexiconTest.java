package org.areaembed.usage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ZippedLexiconTest {
    @TempDir
    Path folder;

    @Test
    void aZipOfListsIsReadAsAFolder() throws IOException {
        Path file = folder.resolve("moods.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (String name : List.of("joy.txt", "README.txt", "anger.txt")) {
                zip.putNextEntry(new ZipEntry("moods/" + name));
                zip.write("word".getBytes(UTF_8));
            }
        }

        assertThat(WordClasses.read(file).classes()).containsExactly("anger", "joy");
    }

    @Test
    void aBinaryFileIsCalledWhatItIs() throws IOException {
        Path file = Files.writeString(folder.resolve("moods.pdf"), "%PDF-1.7");

        assertThatThrownBy(() -> WordClasses.read(file)).hasMessageContaining("a PDF document");
    }
}
