package org.areaembed.regions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.areaembed.Planted;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.Baselines;
import org.areaembed.geo.Areas;
import org.areaembed.smooth.Retrofitting;
import org.areaembed.spatial.Agreement;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class AgreementInSpaceTest {
    private static final Areas AREAS = Planted.SAMPLE.areas();

    @Test
    @Tag("slow")
    void regionsOfSmoothedNoiseScoreAboutNothing() {
        Corpus corpus = Planted.WITHOUT_DIALECTS;
        Map<String, String> dialects = AREAS.table().labels("dialect", AREAS.graph());
        List<Agreement> inSpace = new ArrayList<>();
        double againstShuffles = 0;
        int trials = 12;
        for (int seed = 0; seed < trials; seed++) {
            AreaVectors noise =
                    Baselines.random(16, seed).then(Retrofitting.create()).fit(corpus);
            Regions regions = RegionFinder.create().count(3 + seed % 6).fit(noise, corpus);
            inSpace.add(regions.agreementWith(dialects));
            againstShuffles += Agreement.of(dialects, noise.ids(), regions::regionOf, regions.provenance())
                    .adjustedMutualInformation();
        }
        assertThat(againstShuffles / trials).isGreaterThan(0.3);
        assertThat(inSpace.stream()
                                .mapToDouble(Agreement::adjustedMutualInformation)
                                .sum()
                        / trials)
                .isCloseTo(0, within(0.08));
        assertThat(inSpace).filteredOn(each -> each.p().orElseThrow() <= 0.05).hasSizeLessThanOrEqualTo(2);
    }

    @Tag("slow")
    @Test
    void plantedDialectsBeatRandomRegions() {
        Regions regions = RegionFinder.create().fit(Planted.VECTORS, Planted.CORPUS);
        Agreement agreement = regions.agreementWith(AREAS, "dialect");
        assertThat(agreement.adjustedMutualInformation()).isGreaterThan(0.5);
        assertThat(agreement.p().orElseThrow()).isLessThanOrEqualTo(0.05);
        assertThat(agreement.toString()).contains("against random regions", "expected_v_measure");
        assertThat(regions.agreementWith(AREAS, "dialect")).isEqualTo(agreement);
    }

    @Test
    void forGroupsWithoutPointsChanceIsAShuffle() {
        List<Post> posts = IntStream.range(0, 30)
                .mapToObj(speaker -> Post.of("hello").by("s" + speaker))
                .toList();
        Corpus speakers = Corpus.groupedBy("author", Posts.of(posts), Tokenizer.words());
        Regions regions = RegionFinder.create().fit(Baselines.random(2, 1).fit(speakers), speakers);
        Map<String, Integer> labels =
                speakers.ids().stream().collect(Collectors.toMap(id -> id, id -> id.hashCode() % 4));
        assertThat(regions.agreementWith(labels).expectedVMeasure())
                .isCloseTo(
                        Agreement.of(labels, speakers.ids(), regions::regionOf, regions.provenance())
                                .expectedVMeasure(),
                        within(0.005));
    }
}
