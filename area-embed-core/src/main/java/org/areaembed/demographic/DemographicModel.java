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
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.format.SavedFile;
import org.areaembed.internal.forms.FormSyntax;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.privacy.Privacy;
import org.areaembed.internal.tokenizers.SavedTokenizer;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;
import org.jspecify.annotations.Nullable;

/**
 * A distribution over words for each demographic group, learned from where the words were posted. It gives the mixture of
 * those kinds of language in a text. That is a property of the text, and never its author's race or any other fact about a
 * person. Immutable and safe to share between threads.
 *
 * <pre>{@code
 * DemographicModel model = DemographicModel.readTwitterAae(Path.of("model_vocab.txt"), Path.of("model_count_table.txt"));
 * Optional<double[]> mixture = model.infer("prolly gonna get a soda");
 * }</pre>
 */
public final class DemographicModel implements Result, Serializable {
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

    /**
     * {@return the model that Blodgett, Green and O'Connor (2016) published} Its vocabulary is unfiltered, and has slurs.
     *
     * @param vocabularyFile their model_vocab.txt, plain or compressed
     * @param countFile their model_count_table.txt
     * @throws org.areaembed.AreaEmbedException if a file cannot be read, or the two do not fit
     */
    public static DemographicModel readTwitterAae(Path vocabularyFile, Path countFile) {
        return TwitterAae.read(vocabularyFile, countFile);
    }

    /**
     * {@return the model in a file}
     *
     * @param file written by {@link #save}
     * @throws org.areaembed.AreaEmbedException if it cannot be read, is damaged, or needs its tokenizer to be given
     */
    public static DemographicModel load(Path file) {
        return read(file, null);
    }

    /**
     * {@return a model that was trained with a tokenizer that a file cannot hold}
     *
     * @param file written by {@link #save}
     * @param tokenizer the one that split the training posts
     * @throws org.areaembed.AreaEmbedException if the file cannot be read or is damaged, or the tokenizer is another
     */
    public static DemographicModel load(Path file, Tokenizer tokenizer) {
        return read(file, tokenizer);
    }

    /**
     * Writes the model in the library's binary format. A trained one holds no post and no author, nor any word that fewer than three
     * people wrote.
     *
     * @param file replaced if it exists
     * @throws IllegalArgumentException if the file's extension is that of another format
     * @throws org.areaembed.AreaEmbedException if it cannot be written
     */
    public void save(Path file) {
        SavedFile.write(file, SavedFile.Kind.DEMOGRAPHIC_MODEL, out -> {
            out.putProvenance(provenance);
            SavedTokenizer.of(tokenizer).writeTo(out, words.words);
            out.putStrings(groups);
            out.putStrings(words.words);
            out.putDoubles(words.counts);
            out.putDouble(prior);
        });
    }

    /**
     * Sets each group's weight in inference before any word is seen. The code of Blodgett, Green and O'Connor (2016) has 1, and their
     * paper 1/16.
     *
     * @param weight in tokens, from a millionth to a million; 1 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the weight is out of range
     */
    public DemographicModel prior(double weight) {
        return new DemographicModel(groups, words, tokenizer, Check.range("prior", weight, 1e-6, 1e6), provenance);
    }

    /** {@return each group's weight in inference before any word is seen, in tokens} */
    public double prior() {
        return prior;
    }

    /** {@return the groups, in the order of every mixture} */
    public List<String> groups() {
        return groups;
    }

    /** {@return the vocabulary, without handles, links or what may be a phone number} */
    public List<String> words() {
        return words.words.stream().filter(Privacy::isImpersonal).toList();
    }

    /**
     * {@return the share of each group's language in some tokens, or nothing if under a fifth of them are known} It takes four passes
     * of CVB0.
     *
     * @param tokens a text that is already split
     */
    public Optional<double[]> infer(List<String> tokens) {
        int[] rows = new int[tokens.size()];
        int known = 0;
        boolean isPublished = tokenizer instanceof TwitterAae;
        for (String token : tokens) {
            int asTyped = isPublished ? -1 : words.find(token);
            rows[known] = asTyped >= 0
                    ? asTyped
                    : words.find(isPublished ? tokenizer.normalize(token) : token.toLowerCase(Locale.ROOT));
            known += rows[known] >= 0 ? 1 : 0;
        }
        return known == 0 || 5L * known < rows.length
                ? Optional.empty()
                : Optional.of(mixtureOf(Arrays.copyOf(rows, known)));
    }

    /**
     * {@return the share of each group's language in a text, or nothing if under a fifth of its tokens are known}
     *
     * @param text split as the model's training text was
     */
    public Optional<double[]> infer(String text) {
        return infer(tokenizer.tokenize(text));
    }

    /**
     * {@return for each author, the mean mixture of their posts, weighted by length} An author without any mixture is left out.
     *
     * @param posts those without an author are ignored
     */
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

    /**
     * {@return how many times more probable a word is in a group's language than in the others' together, or nothing if it is unknown}
     *
     * @param word one token
     * @param group one of {@link #groups}
     * @throws IllegalArgumentException if there is no such group
     */
    public OptionalDouble ratio(String word, String group) {
        return ratio(word, indexOf(group, groups), false);
    }

    /**
     * {@return the {@link #ratio} against all text, the group's own included}
     *
     * @param word one token
     * @param group one of {@link #groups}
     * @throws IllegalArgumentException if there is no such group
     */
    public OptionalDouble ratioToAll(String word, String group) {
        return ratio(word, indexOf(group, groups), true);
    }

    /**
     * {@return a group's language, to be checked against what is known of a dialect}
     *
     * @param group one of {@link #groups}
     * @throws IllegalArgumentException if there is no such group
     */
    public GroupLanguage language(String group) {
        return new GroupLanguage(this, indexOf(group, groups));
    }

    /**
     * {@return a row for each of the {@link #words} and each group} The columns are {@code word}, {@code group}, the tokens assigned to
     * the group as {@code count}, the word's smoothed {@code probability} in the group's language, and its {@link #ratio ratio}.
     */
    @Override
    public Table toTable() {
        int size = groups.size();
        IntStream cells = IntStream.range(0, words.words.size() * size)
                .filter(cell -> Privacy.isImpersonal(words.words.get(cell / size)));
        return Table.of(cells.boxed().toList())
                .text("word", cell -> words.words.get(cell / size))
                .text("group", cell -> groups.get(cell % size))
                .number("count", "%.1f", cell -> words.counts[cell])
                .number("probability", "%.3g", cell -> words.likelihoods[cell])
                .number("ratio", "%.3f", cell -> words.ratio(cell - cell % size, cell % size, false))
                .build();
    }

    @Override
    public Provenance provenance() {
        return prior == 1 ? provenance : provenance.then("prior(" + Text.number(prior) + ")");
    }

    @Override
    public String toString() {
        return "Model of " + Text.count(words().size(), "word") + " in the language that goes with "
                + String.join(", ", groups) + ". It describes texts, not people.";
    }

    static int indexOf(String group, List<String> groups) {
        int index = Cells.findColumn(groups, group);
        if (index < 0) {
            throw new IllegalArgumentException(Check.unknown("group", group, groups));
        }
        return index;
    }

    private static DemographicModel read(Path file, @Nullable Tokenizer given) {
        return SavedFile.read(file, SavedFile.Kind.DEMOGRAPHIC_MODEL, (in, version) -> {
            Provenance provenance = in.getProvenance();
            SavedTokenizer saved = SavedTokenizer.readFrom(in, version);
            Tokenizer published = new TwitterAae();
            Tokenizer known = given == null && saved.splitsLike(SavedTokenizer.of(published)) ? published : given;
            List<String> groups = List.copyOf(in.getStrings());
            List<String> vocabulary = List.copyOf(in.getStrings());
            Tokenizer tokenizer = (known == null ? saved : saved.with(known, vocabulary)).require("DemographicModel");
            int size = Check.range("its number of groups", groups.size(), 2, MOST_GROUPS);
            GroupWords words = new GroupWords(vocabulary, in.getDoubles(), size, tokenizer instanceof TwitterAae);
            return new DemographicModel(groups, words, tokenizer, 1, provenance).prior(in.getDouble());
        });
    }

    private OptionalDouble ratio(String word, int group, boolean toAll) {
        int row = words.find(word) >= 0
                ? words.find(word)
                : words.find(tokenizer.normalize(FormSyntax.requirePlain(word)));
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
