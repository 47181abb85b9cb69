package org.areaembed.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.areaembed.corpus.AreaTable;
import org.areaembed.corpus.Corpus;
import org.areaembed.geo.Areas;
import org.areaembed.map.TopicPictures;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;
import org.areaembed.text.WordTokenizer;
import org.areaembed.topics.Lda;
import org.areaembed.topics.Nmf;
import org.areaembed.topics.TopicModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RealTopicsTest {
    private static final WordTokenizer WORDS = Tokenizer.words().keepingCase();

    @Test
    void norwegianDialectsAreFoundAndEverySpeakerIsDrawn(@TempDir Path folder) throws IOException {
        Path file = RealData.file("ndc-norwegian/speakers.csv.gz");
        Corpus words = Corpus.groupedBy("speaker", Posts.read(file), WORDS);
        Map<String, String> dialects = AreaTable.read(file, "speaker").labels("dialect", words.graph());
        TopicModel trigrams =
                Nmf.create().components(3).fit(Corpus.groupedBy("speaker", Posts.read(file), WORDS.characterNgrams(3)));
        // The first two are the best models of the manual's Norwegian study.
        assertThat(Lda.create().fit(words).agreementWith(dialects).completeness())
                .isCloseTo(0.787, within(0.002));
        assertThat(trigrams.agreementWith(dialects).completeness()).isCloseTo(0.784, within(0.002));
        assertThat(Nmf.create().fit(words).agreementWith(dialects).completeness())
                .isCloseTo(0.686, within(0.002));

        TopicPictures.map(trigrams, Areas.read(RealData.file("ndc-norwegian/outline.geojson"), "name"), "")
                .save(folder.resolve("map.svg"));
        assertThat(Files.readAllLines(folder.resolve("map.svg")))
                .filteredOn(line -> line.contains("fill=\"none\" stroke=\"#ffffff\""))
                .hasSize(438)
                .doesNotHaveDuplicates();
    }

    @Test
    void inArchiMobAComponentIsATranscriber() {
        Path file = RealData.file("archimob-swiss-german/speakers.csv.gz");
        TopicModel model = Nmf.create().components(8).fit(Corpus.groupedBy("speaker", Posts.read(file), WORDS));
        assertThat(model.confounds(AreaTable.read(file, "speaker"), "dialect", "transcriber", "gender")
                        .flagged()
                        .texts("field"))
                .containsOnly("transcriber");
    }
}
