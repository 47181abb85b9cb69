package org.areaembed.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.areaembed.corpus.AreaTable;
import org.areaembed.corpus.Corpus;
import org.areaembed.internal.math.Dense;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;
import org.areaembed.topics.Lda;
import org.areaembed.topics.Nmf;
import org.areaembed.topics.TopicModel;

/** Times NMF and LDA on the words of some interviews, and writes the counts and LDA's weights. Arguments: interviews, output folder. */
public final class TopicFits {
    private TopicFits() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[1]);
        Corpus corpus = Corpus.groupedBy(
                "speaker", Posts.read(Path.of(args[0])), Tokenizer.words().keepingCase());
        corpus.exportMatrixMarket(folder.resolve("interviews.mtx"));
        Map<String, String> dialects =
                AreaTable.read(Path.of(args[0]), "speaker").labels("dialect", corpus.graph());
        List<TopicModel> models = Stopwatch.time(
                "nmf",
                () -> IntStream.rangeClosed(3, 10)
                        .mapToObj(count ->
                                Nmf.create().components(count).threads(2).fit(corpus))
                        .toList());
        models.forEach(model -> Stopwatch.report("error" + model.components(), model.loss()));
        for (int seed = 1; seed <= 5; seed++) {
            Lda lda = Lda.create().seed(seed).threads(2);
            TopicModel model = Stopwatch.time("lda" + seed, () -> lda.starts(1).fit(corpus));
            Stopwatch.report("perplexity" + seed, model.loss());
            Stopwatch.report(
                    "completeness" + seed,
                    lda.fit(corpus).agreementWith(dialects).completeness());
            Matrices.write(
                    folder,
                    "lda" + seed,
                    List.of("0", "1", "2"),
                    name -> Dense.toFloats(model.termWeights(Integer.parseInt(name))));
        }
    }
}
