package org.areaembed.examples;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.areaembed.demographic.DemographicModel;
import org.areaembed.demographic.Disparity;
import org.areaembed.demographic.DisparityAudit;
import org.areaembed.demographic.EnglishEnsemble;
import org.areaembed.demographic.LanguageIdentifier;
import org.areaembed.demographic.Score;
import org.areaembed.text.PostFilter;
import org.areaembed.text.Posts;

/** langid beside the ensemble, on labelled tweets and on pairs of two varieties of English. Its argument is the data folder. */
public final class LanguageAudit {
    /** Of the English tweets and of the others, how many there are and how many a test calls English. */
    record Tally(long english, long englishFound, long others, long othersMistaken) {
        double recall() {
            return (double) englishFound / english;
        }

        double precision() {
            return (double) englishFound / (englishFound + othersMistaken);
        }
    }

    private LanguageAudit() {}

    public static void main(String[] args) {
        Path data = Path.of(args[0]);
        EnglishEnsemble ensemble = EnglishEnsemble.of(LanguageIdentifier.langid(), publishedModel(data));
        for (Predicate<String> isEnglish :
                List.<Predicate<String>>of(ensemble::isEnglishByBaseline, ensemble::isEnglish)) {
            Tally tally = onGlobalEnglish(data, isEnglish);
            System.out.printf(
                    Locale.ROOT,
                    "%s: recall %.3f, precision %.3f%n%s%n",
                    tally,
                    tally.recall(),
                    tally.precision(),
                    onPairs(data, isEnglish));
        }
    }

    static DemographicModel publishedModel(Path data) {
        return DemographicModel.readTwitterAae(
                data.resolve("twitteraae-model/model_vocab.txt.gz"),
                data.resolve("twitteraae-model/model_count_table.txt.gz"));
    }

    static Tally onGlobalEnglish(Path data, Predicate<String> isEnglish) {
        Posts tweets = Posts.read(data.resolve("umass-global-english/posts.csv.gz"))
                .filter("automatic", post -> post.field("automatic").equals("0"));
        Posts english =
                tweets.filter("not English", post -> post.field("language").equals("english"));
        Posts others = tweets.filter(
                "English or ambiguous", post -> post.field("language").equals("not_english"));
        PostFilter found = post -> isEnglish.test(post.text());
        return new Tally(
                english.count(),
                english.filter("missed", found).count(),
                others.count(),
                others.filter("rejected", found).count());
    }

    /** The rewrites against the tweets. With the pair as its author, each rewrite is resampled with its tweet. */
    static Disparity onPairs(Path data, Predicate<String> isEnglish) {
        Posts pairs = Posts.read(data.resolve("aave-sae-pairs/posts.csv.gz")).authorColumn("pair");
        return DisparityAudit.create()
                .run(
                        pairs.filter("tweet", post -> post.field("variety").equals("sae")),
                        pairs.filter("rewrite", post -> post.field("variety").equals("aave")),
                        post -> Score.of(isEnglish.test(post.text())));
    }
}
