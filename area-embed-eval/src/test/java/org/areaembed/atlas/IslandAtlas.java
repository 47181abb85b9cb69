package org.areaembed.atlas;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.Variant;
import org.areaembed.corpus.VariantSet;
import org.areaembed.corpus.Variants;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.Baselines;
import org.areaembed.embed.PvDbow;
import org.areaembed.eval.Comparison;
import org.areaembed.eval.RankedPair;
import org.areaembed.eval.SocialAxis;
import org.areaembed.geo.Areas;
import org.areaembed.map.Isoglosses;
import org.areaembed.regions.RegionFinder;
import org.areaembed.regions.Regions;
import org.areaembed.result.Interval;
import org.areaembed.sample.Sample;
import org.areaembed.shares.ShareModel;
import org.areaembed.shares.Shares;
import org.areaembed.smooth.Retrofitting;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.spatial.GetisOrd;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;
import org.areaembed.topics.Nmf;

/** An atlas of the sample with everything that a page can show, and with text that would harm wherever it stopped being text. */
final class IslandAtlas {
    static final String NASTY = "=1+1,\"</script><img src=x onerror=alert(1)> & #% <!-- {{script}}";
    static final String NASTY_VARIANT = "@<b>&x=1#%";

    static final Sample SAMPLE = Sample.create().postCount(20_000);
    static final Areas AREAS = SAMPLE.areas().withProperty("name", id -> NASTY);
    static final Posts POSTS = postsWithSecrets();
    static final Corpus CORPUS = AREAS.collect(POSTS, AtSpaces.TOKENIZER);
    static final String BUSIEST = Collections.max(CORPUS.ids(), Comparator.comparingLong(CORPUS::postCount));
    static final AreaVectors VECTORS =
            PvDbow.create().dimensions(24).alternating(Retrofitting.create()).fit(CORPUS);
    static final Regions REGIONS = RegionFinder.create().fit(VECTORS, CORPUS);
    static final Shares DRINK =
            ShareModel.create().fit(VariantSet.of(Variant.of("soda"), Variant.named(NASTY_VARIANT, "pop")), CORPUS);

    private IslandAtlas() {}

    /** Other threads call it while the outer class is still being initialized, so a lambda there would wait forever. */
    private static final class AtSpaces {
        static final Tokenizer TOKENIZER = text -> List.of(text.split(" +"));
    }

    /** Its variables are DRINK, one with two periods, one that is declared not to be regional, and one of which only the periods are. */
    static Path saveIn(Path folder) throws IOException {
        Atlas atlas = Atlas.of(AREAS, CORPUS, VECTORS)
                .title(NASTY)
                .shares(DRINK)
                .regions(REGIONS, VECTORS.values("stability", id -> 0.75))
                .axis(SocialAxis.of(VECTORS, AREAS.table().column("pct_students")))
                .values(AREAS.table().column("pct_students"))
                .hotSpots(GetisOrd.create().test(CORPUS.rate("pop")))
                .topics(Nmf.create().fit(CORPUS))
                .pairs(Variants.of("sod*/pop|zzz", "soda/pop", "@somehandle/pop", "privateword/pop", "privatewor*/pop"))
                .comparison(Comparison.of(CORPUS)
                        .add(NASTY, Baselines.coordinates())
                        .withoutInSample()
                        .on(Variants.of("soda/pop")));
        Contents found = atlas.findings().contents;
        Shares shoes = ShareModel.create().fit(VariantSet.of("sneakers", "trainers"), CORPUS);
        Contents.Variable changing = changing();
        Contents.Axis axis = found.axes().get(0);
        Contents contents = new Contents(
                CORPUS,
                VECTORS,
                found.summary(),
                List.of(new Contents.Statement(NASTY, Contents.Topic.CHANGE)),
                found.layers(),
                List.of(
                        found.variables().get(0),
                        changing,
                        new Contents.Variable(shoes, false, List.of(), NASTY, List.of(), ""),
                        new Contents.Variable(
                                changing.shares(), false, List.of(), "", changing.periods(), "It swept the map.")),
                found.divisions(),
                List.of(new Contents.Axis(
                        axis.layer(),
                        axis.meaning(),
                        List.of(new RankedPair("soda", "pop", 1, new Interval(0.5, 0.25, 0.75), 1e-5, 1e-4, 9)),
                        NASTY)),
                List.of(new Contents.ChangedWord("film", "rose"), new Contents.ChangedWord(NASTY, "fell")),
                found.method(),
                List.of(NASTY));
        return Files.writeString(
                folder.resolve("atlas.html"), AtlasPage.around(new AtlasData(atlas, contents).toMap()));
    }

    private static Contents.Variable changing() {
        VariantSet set =
                VariantSet.of(SAMPLE.innovation().form(), SAMPLE.innovation().rival());
        LocalDate cut = LocalDate.of(2015, 1, 1);
        Shares whole = ShareModel.create().fit(set, CORPUS);
        List<Contents.Period> periods = List.of(
                new Contents.Period("early", ShareModel.create().fit(set, AREAS.collect(POSTS.before(cut)))),
                new Contents.Period("late", ShareModel.create().fit(set, AREAS.collect(POSTS.since(cut)))));
        return new Contents.Variable(
                whole, true, Isoglosses.of(AREAS, whole).list(), "It spreads.", periods, "It rose.");
    }

    private static Posts postsWithSecrets() {
        List<Post> posts = new ArrayList<>();
        SAMPLE.posts().forEach(posts::add);
        GeoPoint point = posts.get(0).location().orElseThrow();
        for (int author = 0; author < 30; author++) {
            String text = "@somehandle www.example.org/page <b>&</b> " + (author == 0 ? "privateword ".repeat(50) : "");
            posts.add(Post.of(text).by("secretauthor" + author).at(point.latitude(), point.longitude()));
        }
        return Posts.of(posts);
    }
}
