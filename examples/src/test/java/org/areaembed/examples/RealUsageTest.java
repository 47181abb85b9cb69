package org.areaembed.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.areaembed.text.Tokenizer;
import org.areaembed.usage.Feature;
import org.areaembed.usage.UsageResult;
import org.areaembed.usage.WordClasses;
import org.areaembed.usage.WordUsage;
import org.junit.jupiter.api.Test;

class RealUsageTest {
    @Test
    void genderAndIndustryBeatTheBaselineAndShuffledGroupsDoNot() {
        WordUsage usage = BlogUsage.eightWords(RealData.file(""))
                .features(Feature.LOCAL_WORDS, Feature.WORD_CLASSES)
                .window(Feature.LOCAL_WORDS, 100)
                .examplesPerGroup(700);

        // Near 70% would mean that authors leak across folds.
        assertThat(usage.by("gender").run().meanAccuracy().estimate()).isBetween(0.58, 0.66);
        UsageResult industry = usage.by("industry").examplesPerGroup(100).run();
        assertThat(industry.meanAccuracy().low()).isGreaterThan(industry.baseline());

        Random coin = new Random(1);
        Map<String, String> sides = new HashMap<>();
        UsageResult shuffled = usage.by(
                        "coin",
                        post -> post.author()
                                .map(author ->
                                        sides.computeIfAbsent(author, key -> coin.nextBoolean() ? "heads" : "tails")))
                .topWords(30)
                .examplesPerGroup(300)
                .run();
        assertThat(shuffled.meanAccuracy().estimate()).isCloseTo(0.5, within(0.02));
        assertThat(shuffled.differingWords()).isEmpty();
    }

    @Test
    void theLexiconsHaveWhatTheirMakersSay() {
        assertThat(lexicon("mfd1.dic").size()).isEqualTo(324);
        assertThat(lexicon("mfd1.dic").count("They preserve safety"))
                .containsOnly(
                        Map.entry("HarmVirtue", 2), Map.entry("AuthorityVirtue", 1), Map.entry("PurityVirtue", 1));
        assertThat(lexicon("mfd2.dic").count("wear the crown")).containsOnly(Map.entry("authority.virtue", 3));
        assertThat(lexicon("empath.tsv").classes()).hasSize(194);
        assertThat(lexicon("mpqa-subjectivity.tff.gz").classes()).hasSize(5);
        assertThat(lexicon("wordnet-affect").count("the green-eyed monster"))
                .containsOnly(Map.entry(
                        "anger",
                        Tokenizer.social().tokenize("the green-eyed monster").size()));
    }

    private static WordClasses lexicon(String name) {
        return WordClasses.read(RealData.file("word-classes/" + name));
    }
}
