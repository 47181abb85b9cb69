package org.areaembed.internal.counting;

import java.util.Arrays;
import java.util.List;

/** For variant sets, the mean over each area's people of one variant's share in their own text. */
public final class AuthorShares {
    /** The posts in each area. */
    public final long[] posts;

    /** By set and area: the people who use any form, and the sum of their shares in parts of a use. */
    public final double[][] voters;

    private final long[][] sums;

    /** Each set is given by the tokens of each variant, and by the position of the variant whose share is wanted. */
    public AuthorShares(Ledger ledger, int areas, List<List<List<String>>> sets, int[] wanted) {
        Persons persons = new Persons(new OpenLedger(ledger), areas);
        posts = new long[areas];
        persons.ledger.forEach((post, number) -> posts[post.area] += post.posts);
        int[][][] forms = sets.stream()
                .map(set -> set.stream()
                        .map(tokens -> tokens.stream()
                                .mapToInt(persons.ledger::numberOf)
                                .toArray())
                        .toArray(int[][]::new))
                .toArray(int[][][]::new);
        sums = new long[forms.length][areas];
        voters = new double[forms.length][areas];
        ResidentTexts texts = new ResidentTexts(persons);

        for (int area = 0; area < areas; area++) {
            for (texts.visit(area); texts.advance(); ) {
                WordTally own = texts.read();
                for (int set = 0; set < forms.length; set++) {
                    long uses = 0;
                    for (int[] variant : forms[set]) {
                        uses += usesOf(variant, own);
                    }
                    if (uses > 0) {
                        sums[set][area] += WordTally.ONE_USE * usesOf(forms[set][wanted[set]], own) / uses;
                        voters[set][area]++;
                    }
                }
            }
        }
    }

    private static long usesOf(int[] words, WordTally own) {
        long uses = 0;
        for (int word : words) {
            uses += own.countOf(word);
        }
        return uses;
    }

    /** NaN where nobody uses any form. */
    public double[] means(int set) {
        double[] means = new double[posts.length];
        Arrays.setAll(means, area -> sums[set][area] / voters[set][area] / WordTally.ONE_USE);
        return means;
    }
}
