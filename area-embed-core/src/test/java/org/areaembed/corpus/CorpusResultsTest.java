package org.areaembed.corpus;

import static org.areaembed.Fixtures.post;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.areaembed.Fixtures;
import org.areaembed.result.Provenance;
import org.areaembed.result.Table;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;
import org.junit.jupiter.api.Test;

class CorpusResultsTest {
    private static final List<Post> POSTS = IntStream.range(0, 9)
            .mapToObj(person -> post(person / 3, "p" + person, person < 6 ? "the soda" : "the pop"))
            .toList();
    private static final Corpus CORPUS = Fixtures.corpus(4, POSTS);

    @Test
    void aCorpusHasARowForEachArea() {
        assertThat(CORPUS.toTable().texts("id")).containsExactly("0", "1", "2", "3");
        assertThat(CORPUS.toTable().numbers("tokens")).containsExactly(6, 6, 6, 0);
    }

    @Test
    void ratesAndSharesNameTheirCorpus() {
        assertThat(CORPUS.rate("Soda").provenance()).isEqualTo(Provenance.of("rate(soda)", CORPUS.fingerprint()));
        assertThat(CORPUS.people().rate("soda").provenance().input()).isEqualTo(CORPUS.fingerprint());
        assertThat(VariantUses.of(VariantSet.of("soda", "pop"), CORPUS).share(1).provenance())
                .isEqualTo(Provenance.of("VariantUses.of(soda/pop).share(1)", CORPUS.fingerprint()));
    }

    @Test
    void aFormBeyondTheLastIsRefusedWithTheRange() {
        VariantUses uses = VariantUses.of(VariantSet.of("a", "b", "c", "soda", "pop"), CORPUS);
        assertThatThrownBy(() -> uses.share(5))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessage("The position of a variant in a/b/c/soda/pop must be from 0 to 4, but is 5");
    }

    @Test
    void characteristicWordsGiveThePooledAreas() {
        Ranking words = CORPUS.characteristicWords(List.of("1", "0", "1"), 5);
        assertThat(words.names()).containsExactly("soda");
        assertThat(words.pooledAreas()).containsExactly("1", "0");
    }

    @Test
    void aJoinHasARowForEachAreaAndEachRowLeftOver() {
        AreaTable table = AreaTable.of("census", List.of("00", "2", "9"), Map.of("size", List.of("0", "", "4")));
        Table join = table.join(CORPUS.graph()).toTable();
        assertThat(join.texts("id")).containsExactly("0", "1", "2", "3", "");
        assertThat(join.texts("row_id")).containsExactly("00", "", "2", "", "9");
        assertThat(table.column("size").log().lostToTransforms()).containsExactly("00");
        assertThat(table.column("size").sqrt().on(CORPUS.graph()).provenance().method())
                .isEqualTo("column(sqrt(size))");
    }

    @Test
    void countingReportsAfterTheReadingEnds() {
        List<String> heard = new ArrayList<>();
        Fixtures.place(Fixtures.chain(4), Posts.of(POSTS))
                .progress((task, done, total) -> heard.add(task + " " + done + "/" + total))
                .collect();
        assertThat(heard).startsWith("Reading posts 9/9", "Counting words 0/3").endsWith("Counting words 3/3");
    }

    @Test
    void withOneThreadTheCallerTokenizes() {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        Tokenizer spaces = text -> {
            threads.add(Thread.currentThread());
            return List.of(text.split(" "));
        };
        PlacedPosts placed = Fixtures.place(Fixtures.chain(4), Posts.of(POSTS));
        Corpus alone = placed.threads(1).collect(spaces);
        assertThat(threads).containsExactly(Thread.currentThread());
        assertThat(placed.threads(2).collect(spaces)).isEqualTo(alone);
        assertThat(threads).hasSize(2);
    }
}
