package org.areaembed.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.areaembed.distances.Clustering;
import org.areaembed.distances.Distances;
import org.areaembed.distances.Mds;
import org.areaembed.geo.Areas;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.survey.AnswerDistance;
import org.areaembed.survey.Survey;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SurveyPicturesTest {
    @TempDir
    Path folder;

    @Test
    void aSiteThatTheMapLacksIsNamed() throws IOException {
        Distances distances = distances();
        AreaMap map = AreaMap.of(Areas.aroundSites(
                Map.of("A", new GeoPoint(47, 7), "B", new GeoPoint(47, 8), "C", new GeoPoint(48, 7))));
        Path file = folder.resolve("map.svg");

        for (AreaMap each : List.of(
                map.regions(Clustering.ward().fit(distances).cut(2)),
                map.colors(Mds.create().fit(distances)),
                map.values(distances.from("A")),
                map.referencePoint(distances, "A"),
                map.beams(distances))) {
            each.save(file);
            assertThat(Files.readString(file)).contains("lacks", "Dunmoor.");
        }
        map.regions(Clustering.ward().fit(distances.on(map.areas.graph())).cut(2))
                .save(file);
        assertThat(Files.readString(file)).doesNotContain("lacks");
    }

    @Test
    void aThinSiteIsMarkedInTheDendrogram() throws IOException {
        Path file = folder.resolve("tree.svg");
        DistancePictures.dendrogram(Clustering.ward().fit(distances())).save(file);

        assertThat(Files.readString(file)).contains("* Dunmoor", "unsure").doesNotContain("* A");
    }

    private Distances distances() throws IOException {
        String rows = "site,a,b,c,d\nA,p,p,p,p\nB,p,p,q,q\nC,q,q,q,p\nDunmoor,q,,,\n";
        return Survey.read(Files.writeString(folder.resolve("survey.csv"), rows))
                .distances(AnswerDistance.differing());
    }
}
