package org.areaembed.atlas;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.AreaVectors;
import org.areaembed.regions.Regions;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;
import org.areaembed.shares.Shares;
import org.areaembed.variants.FoundVariants;

/**
 * What an {@link Atlas} says, and the results behind it, for a program to read. Immutable and safe to share between threads.
 *
 * <pre>{@code
 * Findings findings = Atlas.of(areas, posts).findings();
 * System.out.println(findings);
 * String paragraph = findings.method();
 * }</pre>
 */
public final class Findings implements Result {
    final Contents contents;
    private final Study study;

    Findings(Contents contents, Study study) {
        this.contents = contents;
        this.study = study;
    }

    /** {@return what was found, the most important first} The last sentence gives the amount of data. */
    public List<String> summary() {
        return contents.summary().stream().map(Contents.Statement::text).toList();
    }

    /** {@return what the data is too thin to say, and what else a reader should beware of} */
    public List<String> limits() {
        return contents.limits().stream().map(Contents.Statement::text).toList();
    }

    /** {@return how the atlas was made, as a paragraph for a paper} */
    public String method() {
        return contents.method();
    }

    /** {@return the works that {@link #method()} cites, in alphabetical order} */
    public List<String> references() {
        return contents.references();
    }

    /** {@return the counts, whose {@link Corpus#report()} says what became of every row} */
    public Corpus corpus() {
        return contents.corpus();
    }

    /** {@return the variables of the gallery, in its order} */
    public List<Shares> variables() {
        return contents.variables().stream().map(Contents.Variable::shares).toList();
    }

    /** {@return the search for variants with all its sets, if the atlas was made from posts} */
    public Optional<FoundVariants> search() {
        return study.search();
    }

    /** {@return the regions that the study found, if they passed its checks} */
    public Optional<Regions> regions() {
        return study.regions();
    }

    /** {@return the vectors behind the colors} A study has them only if it has {@link #regions()}. */
    public Optional<AreaVectors> vectors() {
        return Optional.ofNullable(contents.vectors());
    }

    /** {@return a row for each statement, with the columns kind and text} The kind is "summary" or "limit". */
    @Override
    public Table toTable() {
        List<String> all = Stream.concat(summary().stream(), limits().stream()).toList();
        return Table.ofRows(all.size())
                .text("kind", row -> row < contents.summary().size() ? "summary" : "limit")
                .text("text", all::get)
                .build();
    }

    @Override
    public Provenance provenance() {
        return Provenance.of(study.description(), corpus().fingerprint());
    }

    @Override
    public String toString() {
        return String.join("\n", summary())
                + (limits().isEmpty() ? "" : "\nLimits:\n  " + String.join("\n  ", limits()));
    }
}
