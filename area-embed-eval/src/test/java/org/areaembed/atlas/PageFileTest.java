package org.areaembed.atlas;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.Baselines;
import org.areaembed.geo.Areas;
import org.areaembed.sample.Sample;
import org.areaembed.spatial.GeoPoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What can be told without a browser. */
class PageFileTest {
    private static final Areas GRID = Areas.grid(new GeoPoint(0, 0), new GeoPoint(1, 1), 10);

    @Test
    void carriesTheLicenseOfD3AndKeepsTextOutOfTheMarkup(@TempDir Path folder) {
        Sample sample = Sample.create().postCount(500);
        Areas areas = sample.areas().withProperty("informant", id -> "secret" + id);
        Corpus corpus = areas.collect(sample.posts());
        Atlas.of(areas, corpus, Baselines.random(3, 1).fit(corpus))
                .title("</script><img src=x>{{script}}")
                .save(folder.resolve("atlas.html"));
        assertThat(folder.resolve("atlas.html"))
                .content(StandardCharsets.UTF_8)
                .containsOnlyOnce("this permission notice appear")
                .doesNotContain("<img src=x", "secret");
    }

    @Test
    void aColumnOfSupposedDialectsIsNoBorder() {
        Areas areas = Sample.create().areas();
        Areas renamed = areas.withProperty("province", id -> areas.property(id, "dialect"));
        assertThat(new AreaNames(areas, "").toMap(new Columns(areas.ids()))).doesNotContainKey("units");
        assertThat(new AreaNames(renamed, "").toMap(new Columns(areas.ids()))).containsKey("units");
    }

    @Test
    void namesakesAreToldApartByTheUnitInWhichTheyLie() {
        String first = GRID.ids().get(0);
        String last = GRID.ids().get(GRID.size() - 1);
        Areas areas = GRID.withProperty("name", id -> id.equals(first) || id.equals(last) ? "Twin" : "Only " + id)
                .withProperty("scattered", id -> "kind " + GRID.ids().indexOf(id) % 7)
                .withProperty("code", id -> GRID.point(id).latitude() < 0.5 ? "1" : "2")
                .withProperty("state", id -> GRID.point(id).latitude() < 0.5 ? "South" : "North");
        AreaNames names = new AreaNames(areas, "name");
        assertThat(List.of(names.fullName(first), names.fullName(last)))
                .containsExactlyInAnyOrder("Twin (South)", "Twin (North)");
        assertThat(names.fullName(GRID.ids().get(1)))
                .isEqualTo("Only " + GRID.ids().get(1));
        assertThat(new AreaNames(areas, "").fullName(first)).isEmpty();
    }
}
