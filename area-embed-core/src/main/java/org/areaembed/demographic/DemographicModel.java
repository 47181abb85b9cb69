package org.areaembed.demographic;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.format.SavedFile;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.privacy.Privacy;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.text.Posts;
import org.areaembed.text.SavedTokenizer;
import org.areaembed.text.Tokenizer;

/**
 * A distribution over words for each demographic group, learned from where the words were posted. It gives the mixture of
 * those kinds of language in a text. That is a property of the text, and never its author's race or any other fact about a
 * person. Immutable and safe to share between threads.
 */
public final class DemographicModel implements Serializable {
    private static final long serialVersionUID = 1;
    private static final int PASSES = 4;

    static final int MOST_GROUPS = 100;

    final Tokenizer tokenizer;
    private final List<String> groups;
    private final GroupWords words;
    private final double prior;
    private final Provenance provenance;

    DemographicModel(List<String> groups, GroupWords words, Tokenizer tokenizer, double prior, Provenance provenance) {
        this.groups = groups;
        this.words = words;
        this.tokenizer = tokenizer;
        this.prior = prior;
        this.provenance = provenance;
    }

    /** Reads model_vocab.txt and model_count_table.txt of Blodgett, Green and O'Connor (2016), plain or packed. */
    public static DemographicModel readTwitterAae(Path vocabularyFile, Path countFile) {
        return TwitterAae.read(vocabularyFile, countFile);
    }

    public static DemographicModel load(Path file) {
        return load(file, Optional.empty());
    }

    /** Loads a model that was trained with a tokenizer of the caller's own. */
    public static DemographicModel load(Path file, Tokenizer tokenizer) {
        return load(file, Optional.of(tokenizer));
    }

    /** A trained model holds no post and no author, nor any word that fewer than three people wrote. */
    public void save(Path file) {
        SavedFile.write(file, SavedFile.Kind.DEMOGRAPHIC_MODEL, out -> {
            out.putProvenance(provenance);
            SavedTokenizer.of(tokenizer).writeTo(out);
            out.putStrings(groups);
            out.putStrings(words.words);
            out.putDoubles(words.counts);
            out.putDouble(prior);
        });
    }

    /** Each group's weight in inference before any word is seen: 1 by default, as in the authors' code. Their paper gives 1/16. */
    public DemographicModel prior(double weight) {
        return new DemographicModel(groups, words, tokenizer, Check.range("prior", weight, 1e-6, 1e6), provenance);
    }

    /** In the order of every mixture. */
    public List<String> groups() {
        return groups;
    }

    /** The vocabulary, without handles, links or what may be a phone number. */
    public List<String> words() {
        return words.words.stream().filter(Privacy::isImpersonal).toList();
    }

    /** The share of each group's language in some tokens, by four passes of CVB0. Nothing if under a fifth of them are known. */
    public Optional<double[]> infer(List<String> tokens) {
        int[] rows = new int[tokens.size()];
        int known = 0;
        for (String token : tokens) {
            rows[known] = words.find(tokenizer instanceof TwitterAae ? tokenizer.normalize(token) : token);
            rows[known] = rows[known] < 0 && !(tokenizer instanceof TwitterAae)
                    ? words.find(token.toLowerCase(Locale.ROOT))
                    : rows[known];
            known += rows[known] >= 0 ? 1 : 0;
        }
        return known == 0 || 5L * known < rows.length
                ? Optional.empty()
                : Optional.of(mixtureOf(Arrays.copyOf(rows, known)));
    }

    /** The same for a text, which is split as the model's training text was. */
    public Optional<double[]> infer(String text) {
        return infer(tokenizer.tokenize(text));
    }

    /** For each known author, the mean mixture of their posts, weighted by length. An author without any result is left out. */
    public Map<String, double[]> inferByAuthor(Posts posts) {
        Map<String, double[]> sums = new LinkedHashMap<>();
        posts.forEach(post -> post.author().ifPresent(author -> {
            List<String> tokens = tokenizer.tokenize(post.text());
            infer(tokens)
                    .ifPresent(mixture ->
                            sums.merge(author, MathArrays.scale(tokens.size(), mixture), MathArrays::ebeAdd));
        }));
        sums.replaceAll((author, sum) -> MathArrays.normalizeArray(sum, 1));
        return sums;
    }

    /** How many times likelier a word is in a group's language than in the other groups' together, or nothing if it is unknown. */
    public OptionalDouble ratio(String word, String group) {
        return ratio(word, indexOf(group, groups), false);
    }

    /** The same against all text, the group's own included. */
    public OptionalDouble ratioToAll(String word, String group) {
        return ratio(word, indexOf(group, groups), true);
    }

    /** Checks of a group's language against what is known of a dialect. */
    public GroupLanguage language(String group) {
        return new GroupLanguage(this, indexOf(group, groups));
    }

    public Provenance provenance() {
        return provenance;
    }

    @Override
    public String toString() {
        return "Model of " + Text.count(words.words.size(), "word") + " in the language that goes with "
                + String.join(", ", groups) + ". It describes texts, not people.\n  " + provenance + "; prior "
                + Text.number(prior);
    }

    static int indexOf(String group, List<String> groups) {
        int index = Cells.findColumn(groups, group);
        if (index < 0) {
            throw new IllegalArgumentException(Check.unknown("group", group, groups));
        }
        return index;
    }

    private static DemographicModel load(Path file, Optional<Tokenizer> given) {
        return SavedFile.read(file, SavedFile.Kind.DEMOGRAPHIC_MODEL, (in, version) -> {
            Provenance provenance = in.getProvenance();
            SavedTokenizer saved = SavedTokenizer.readFrom(in, version);
            Tokenizer tokenizer = given.or(() -> Optional.<Tokenizer>of(new TwitterAae())
                            .filter(published -> saved.splitsLike(SavedTokenizer.of(published))))
                    .map(saved::with)
                    .orElse(saved)
                    .require("DemographicModel");
            List<String> groups = List.copyOf(in.getStrings());
            GroupWords words = new GroupWords(
                    List.copyOf(in.getStrings()),
                    in.getDoubles(),
                    Check.range("its number of groups", groups.size(), 2, MOST_GROUPS),
                    tokenizer instanceof TwitterAae);
            return new DemographicModel(groups, words, tokenizer, 1, provenance).prior(in.getDouble());
        });
    }

    private OptionalDouble ratio(String word, int group, boolean toAll) {
        int row = words.find(word) >= 0 ? words.find(word) : words.find(tokenizer.normalize(word));
        return row < 0 ? OptionalDouble.empty() : OptionalDouble.of(words.ratio(row, group, toAll));
    }

    private double[] mixtureOf(int[] rows) {
        int size = groups.size();
        double[] weights = new double[rows.length * size];
        double[] sums = new double[size];
        for (int pass = 0; pass <= PASSES; pass++) {
            for (int token = 0; token < rows.length; token++) {
                int at = token * size;
                double total = 0;
                for (int group = 0; group < size; group++) {
                    sums[group] -= weights[at + group];
                    // The first pass takes each token alone.
                    weights[at + group] =
                            words.likelihoods[rows[token] + group] * (pass == 0 ? 1 : sums[group] + prior);
                    total += weights[at + group];
                }
                double scale = 1 / total;
                for (int group = 0; group < size; group++) {
                    weights[at + group] *= scale;
                    sums[group] += weights[at + group];
                }
            }
        }
        MathArrays.scaleInPlace(1.0 / rows.length, sums);
        return sums;
    }
}
