package org.areaembed.internal.counting;

import java.util.Arrays;
import java.util.List;
import org.areaembed.internal.privacy.Privacy;

/**
 * How much each person's use of each word counts. For most it is the number of uses. Two bounds keep anyone from outweighing the
 * rest: on a person's whole text, and on their uses of one word. A word of too few people counts for nothing.
 */
final class Weights {
    /** Nobody's text counts for more than twice that of the person whom one in ten outwrites. */
    private static final double USUAL_QUANTILE = 0.9;

    private static final int MOST_TIMES_USUAL_TEXT = 2;

    /** Nobody's uses of a word count for more than so many times the mean of its users, the keenest left out. */
    private static final int MOST_TIMES_USUAL_USES = 3;

    /** The figures of a word lie side by side, so that one visit to memory fetches them all. */
    private static final int USERS = 0;

    private static final int SUM = 1;
    private static final int KEENEST = 2;
    private static final int FIGURES = 3;

    private final Persons persons;
    private final double mostTokens;

    /** By word, in parts of a use. */
    private final long[] mostWeight;

    Weights(Persons persons, int areas, KeptTexts kept) {
        this.persons = persons;
        mostTokens = mostTokens(persons);
        List<Habits> shares = AreaPass.overAll(areas, () -> new Habits(kept));
        mostWeight = new long[persons.ledger.vocabulary.size()];
        Arrays.setAll(mostWeight, word -> {
            long users = 0;
            long sum = 0;
            long keenest = 0;
            for (Habits share : shares) {
                users += share.figures[FIGURES * word + USERS];
                sum += share.figures[FIGURES * word + SUM];
                keenest = Math.max(keenest, share.figures[FIGURES * word + KEENEST]);
            }
            return Privacy.isEnough(users)
                    ? Math.max(WordTally.ONE_USE, MOST_TIMES_USUAL_USES * ((sum - keenest) / (users - 1)))
                    : 0;
        });
    }

    /** The most that one person's whole text counts for. */
    static double mostTokens(Persons persons) {
        long[] tokens = Arrays.stream(persons.ownTokens).filter(own -> own > 0).toArray();
        Arrays.sort(tokens);
        return tokens.length == 0
                ? 1
                : (double) MOST_TIMES_USUAL_TEXT * tokens[(int) (USUAL_QUANTILE * (tokens.length - 1))];
    }

    /** The weight of one use by a person, before the bound on each word. */
    long ofOneUse(int person) {
        long tokens = persons.ownTokens[person];
        return tokens <= mostTokens
                ? WordTally.ONE_USE
                : Math.max(1, (long) (WordTally.ONE_USE * (mostTokens / tokens)));
    }

    /** The most that one person's uses of a word weigh together. */
    long most(int word) {
        return mostWeight[word];
    }

    /** How much each word's users use it. */
    private final class Habits implements AreaPass {
        final long[] figures = new long[FIGURES * persons.ledger.vocabulary.size()];
        private final ResidentTexts texts = new ResidentTexts(persons);
        private final KeptTexts kept;

        Habits(KeptTexts kept) {
            this.kept = kept;
        }

        @Override
        public void visit(int area) {
            for (texts.visit(area); texts.advance(); ) {
                add(kept.gather(texts), ofOneUse(texts.person));
            }
        }

        private void add(int[] uses, long use) {
            for (int at = 0; at < uses.length; at += 2) {
                int word = FIGURES * uses[at];
                long weight = use * uses[at + 1];
                figures[word + USERS]++;
                figures[word + SUM] += weight;
                figures[word + KEENEST] = Math.max(figures[word + KEENEST], weight);
            }
        }
    }
}
