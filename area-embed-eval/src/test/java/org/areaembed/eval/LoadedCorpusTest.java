package org.areaembed.eval;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.Variants;
import org.areaembed.sample.Sample;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoadedCorpusTest {
    @Test
    void aFormThatTheFileLeftOutChangesNoScore(@TempDir Path folder) {
        Sample sample = Sample.create().postCount(8000);
        List<Post> posts = new ArrayList<>(List.of(Post.of("suppa").by("loner").inArea("261")));
        sample.posts().forEach(posts::add);
        Corpus whole = sample.areas().collect(Posts.of(posts));
        whole.save(folder.resolve("corpus"));
        Variants meals = Variants.of("dinner/supper/suppa");
        double score = Comparison.of(whole).withoutInSample().on(meals).heldOutR2("geography only");
        assertThat(score).isPositive();
        assertThat(Comparison.of(Corpus.load(folder.resolve("corpus")))
                        .withoutInSample()
                        .on(meals)
                        .heldOutR2("geography only"))
                .isEqualTo(score);
    }
}
