package org.areaembed.corpus;

import static org.areaembed.Fixtures.post;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.areaembed.Fixtures;
import org.areaembed.embed.VariantPreference;
import org.areaembed.result.Table;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WildcardsTest {
    private static final VariantSet YAT =
            VariantSet.of(Variant.named("ekavian", "lep*", "gde"), Variant.named("ijekavian", "lijep*", "gdje"));

    private final PlacedPosts placed = Fixtures.place(Fixtures.chain(2), Posts.of(posts()));
    private final Corpus corpus = placed.collect();

    /** Six people in each area, and one more who alone writes "lijepuškast". */
    private static List<Post> posts() {
        List<Post> posts = new ArrayList<>(List.of(post(1, "odd", "lijepuškast")));
        for (int who = 0; who < 6; who++) {
            posts.add(post(0, "e" + who, who < 3 ? "Lepo gde lepak" : "lepo @lepi"));
            posts.add(post(1, "i" + who, who < 3 ? "lijep lijepo" : "LIJEPO gdje"));
        }
        return posts;
    }

    @Test
    void everyQueryHonorsAWildcardOrRefusesIt() {
        assertThat(corpus.count("Lijep*")).isEqualTo(10);
        assertThat(corpus.count("1", "*po")).isEqualTo(6);
        assertThat(corpus.counts("gde|gdje")).containsExactly(3, 3);
        assertThat(corpus.count("*ser*")).as("the placeholder <user>").isZero();
        assertThat(corpus.people().weights("lijep*")).containsExactly(0, 9);
        assertThat(corpus.rate("lijep*").name()).startsWith("lijep* per");
        assertThat(corpus.people().rate("lijep*").toArray()).containsExactly(0, 750);
        assertThat(corpus.without("l*").vocabulary()).containsExactly("<user>", "gde", "gdje");
        assertThat(Posts.of(posts()).concordance("lijep*").toTableWithContext().texts("word"))
                .hasSize(10)
                .contains("lijepuškast");
        assertThat(Posts.of(posts()).concordance("lijep*").toTable().texts("word"))
                .containsOnly("lijep*");
        assertThat(corpus.vocabulary().stream()
                        .filter(WordFilter.create()
                                .keeping("lepak")
                                .without("L*", "gde|gdje")
                                .keeping("lepo")))
                .containsExactly("<user>", "lepo");
        for (Runnable call : List.<Runnable>of(
                () -> corpus.normalize("lijep*"),
                () -> corpus.authorCount("1", "lijep*"),
                () -> Tokenizer.social().normalize("lijep*"),
                () -> Tokenizer.words().normalize("lijep*"),
                () -> Tokenizer.social().phrases("needs *ed"),
                () -> Tokenizer.words().phrases("needs *ed"),
                () -> WordFilter.create().without("needs *ed"))) {
            assertThatThrownBy(call::run).hasMessageContaining("wildcard");
        }
        assertThatThrownBy(() ->
                        placed.collect(Tokenizer.words().characterNgrams(3)).count("lij*"))
                .hasMessageContaining("keeps words whole");
    }

    @Test
    void aStopListMayHavePunctuation() {
        WordFilter filter = WordFilter.create().without("*", "(", "|", "...");
        assertThat(List.of("*", "(", "|", "...", "lepo").stream().filter(filter))
                .containsExactly("lepo");
    }

    @Test
    void aVariantAddsUpItsFormsAndListsThoseOfEnoughPeople() {
        VariantUses uses = VariantUses.byPeople(YAT, corpus);
        assertThat(uses.of(0)).containsExactly(12, 0);
        assertThat(uses.of(1)).containsExactly(0, 12);
        assertThat(VariantUses.of(YAT, corpus).of(1)).containsExactly(0, 13);
        assertThat(uses.users(0)).containsExactly(6, 0);
        assertThat(uses.users(1)[1]).isBetween(6.0, 7.0);
        assertThat(uses.words()).containsExactly("gde", "gdje", "lepak", "lepo", "lijep", "lijepo", "lijepuškast");
        assertThat(uses.warnings()).isEmpty();
        Table matches = uses.matches();
        assertThat(matches.texts("word")).containsExactly("lepo", "gde", "lepak", "lijepo", "gdje", "lijep");
        assertThat(matches.numbers("people")).containsExactly(6, 3, 3, 6, 3, 3);
        assertThat(placed.collect(Tokenizer.social().keepingMentions())
                        .matches("*lep*")
                        .texts("word"))
                .containsExactly("lepo", "lepak");
        assertThat(VariantUses.averagedOverAuthors(List.of(uses), placed, corpus)
                        .get(0)
                        .toArray())
                .containsExactly(1, 0);
    }

    @Test
    void aLoadedCorpusCountsThePeopleAlike(@TempDir Path folder) {
        corpus.save(folder.resolve("a.corpus"));
        Corpus loaded = Corpus.load(folder.resolve("a.corpus"));
        VariantUses before = VariantUses.byPeople(YAT, corpus);
        VariantUses after = VariantUses.byPeople(YAT, loaded);
        assertThat(after.of(1)).isEqualTo(before.of(1));
        assertThat(after.users(1)).isEqualTo(before.users(1));
        assertThat(after.matches()).isEqualTo(before.matches());
        assertThatThrownBy(() -> VariantUses.of(VariantSet.of("lepo", "lijeppo"), loaded))
                .hasMessageContaining("nearest words: \"lijepo\"");
    }

    @Test
    void aSharedWordGoesToTheNarrowerFormOrToNeitherInAnyOrder() {
        assertThat(totals("l*", "lep*", "lepak")).containsExactly(10L, 6L, 3L);
        assertThat(totals("lepak", "lep*", "l*")).containsExactly(3L, 6L, 10L);
        assertThat(totals("lijep*", "*po")).containsExactly(4L, 6L);
        assertThat(totals("*po", "lijep*")).containsExactly(6L, 4L);
        assertThat(VariantUses.of(VariantSet.of("*po", "lijep*"), corpus).toString())
                .contains("\"lijepo\"", "counts for neither");
        assertThatThrownBy(() -> totals("Lepo", "lepo", "gde")).hasMessageContaining("cannot be told apart");
        VariantSet excepting = VariantSet.of(Variant.of("lep*").except("*ak"), Variant.of("gde"));
        assertThat(VariantUses.of(excepting, corpus).words()).containsExactly("gde", "lepo");
    }

    @Test
    void anUnusedFormIsNamedWithTheNearestWords() {
        VariantUses uses = VariantUses.of(VariantSet.of("lepo", "ljiep*", "gdjee"), corpus);
        assertThat(uses.warnings()).hasSize(2);
        assertThat(uses.warnings().get(0))
                .contains("\"ljiep*\"", "nearest words: \"lijepo\"")
                .doesNotContain("škast");
        assertThat(uses.share(0).toString()).contains("\"gdjee\"", "nearest words: \"gdje\"");
        Variants misspelt = Variants.of("lepo/lijeppo");
        assertThat(VariantPreference.of(misspelt).select(corpus).dropped().get(misspelt.get(0)))
                .contains("\"lijepo\"");
        assertThatThrownBy(() -> VariantSet.of("soda/pop")).hasMessageContaining("VariantSet.of(\"soda\", \"pop\")");
    }

    @Test
    void theLettersOfAWildcardAreRespelledAsThePostsWere() {
        assertThat(count("IŞIKLAR ışık", "IŞIK*", Tokenizer.social().language(Locale.forLanguageTag("tr"))))
                .isEqualTo(2);
        assertThat(count("κόσμος κόσμε", "ΚΌΣ*", Tokenizer.social())).isEqualTo(2);
        assertThat(count("nöd nodig", "nö*", Tokenizer.words().foldingAccents()))
                .isEqualTo(2);
        assertThat(count("don't ain’t ant", "*n't", Tokenizer.social())).isEqualTo(2);
        assertThat(count("playing #nowplaying", "*ing", Tokenizer.social())).isEqualTo(1);
        assertThat(count("playing #nowplaying", "#*ing", Tokenizer.social())).isEqualTo(1);
        assertThat(count("he's his", "*'s", Tokenizer.social())).isEqualTo(1);
        assertThat(count("ラーメン ラーユ", "ラー*", Tokenizer.social())).isEqualTo(2);
        assertThat(count(":* *_* :(", ":*", Tokenizer.social())).isEqualTo(1);
        assertThat(count(
                        "f*ck fuck",
                        "F\\*ck",
                        text -> List.of(text.toLowerCase(Locale.ROOT).split(" "))))
                .isEqualTo(1);
        assertThatThrownBy(() -> count("a", "@lep*", Tokenizer.social())).hasMessageContaining("never counted");
        assertThatThrownBy(() -> count("a", "@lep*", Tokenizer.social().keepingMentions()))
                .hasMessageContaining("no handle");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "*;every word",
                "* *;every word",
                "a|;each side of a bar",
                "a | b;each side of a bar",
                "(need|needs) *ed;misuses brackets",
                "a (b|c) d;misuses brackets",
                "a (b c;does not close",
                "colo(u)r;within a word",
                "turn ...;each side of its gap"
            })
    void aMisusedSignIsExplained(String form, String fault) {
        assertThatThrownBy(() -> Variant.of(form)).hasMessageContaining(fault);
    }

    @Property(tries = 30, seed = "19")
    void aWildcardCountsWhatItsRegularExpressionMatches(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> words = IntStream.range(0, 60)
                .mapToObj(word -> letters(random, "abc", 1 + random.nextInt(3)))
                .toList();
        String form = letters(random, "ab*", random.nextInt(3))
                + letters(random, "abc", 1)
                + letters(random, "c*", random.nextInt(3));
        assertThat(count(String.join(" ", words), form, Tokenizer.words()))
                .isEqualTo(words.stream()
                        .filter(word -> word.matches(form.replace("*", ".*")))
                        .count());
    }

    private static String letters(Random random, String alphabet, int length) {
        return random.ints(length, 0, alphabet.length())
                .mapToObj(at -> alphabet.substring(at, at + 1))
                .collect(Collectors.joining());
    }

    private static long count(String text, String form, Tokenizer tokenizer) {
        return Fixtures.place(Fixtures.chain(1), Posts.of(List.of(post(0, "a", text))))
                .collect(tokenizer)
                .count(form);
    }

    private List<Long> totals(String... forms) {
        VariantUses uses = VariantUses.of(VariantSet.of(forms), corpus);
        return IntStream.range(0, forms.length)
                .mapToObj(variant -> Math.round(uses.of(variant)[0] + uses.of(variant)[1]))
                .toList();
    }
}
