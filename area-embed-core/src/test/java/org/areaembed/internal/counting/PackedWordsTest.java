package org.areaembed.internal.counting;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PackedWordsTest {
    @Test
    void givesTheWordsBackAndSharesThoseThatAreEqual() {
        List<String> many = IntStream.range(0, 700).mapToObj(word -> "w" + word).toList();
        List<String> odd = List.of("chuchichäschtli", "", "w699", "😀", "nöd");
        PackedWords.Pool pool = new PackedWords.Pool();

        List<String> first = pool.unpack(new PackedWords(many));
        List<String> second = pool.unpack(new PackedWords(odd));

        assertThat(first).isEqualTo(many);
        assertThat(second).isEqualTo(odd);
        assertThat(second.get(2)).isSameAs(first.get(699));
    }
}
