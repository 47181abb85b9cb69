package org.areaembed.internal.counting;

import java.util.BitSet;
import java.util.List;
import org.areaembed.text.Post;
import org.areaembed.text.Tokenizer;

/**
 * How a corpus would count some posts, for methods that keep the posts themselves. The posts are numbered from 0
 * in the order added.
 */
public final class PostWeights {
    private final Persons persons;
    private final HomeRows homes;

    /** Takes the posts one by one. */
    public static final class Builder {
        private final PostRecorder recorder;

        public Builder(Tokenizer tokenizer) {
            recorder = new PostRecorder(tokenizer, true);
        }

        /** Returns how many of the tokens come before any retweet. The others weigh nothing. */
        public int add(Post post, List<String> tokens) {
            int own = CopyMark.startOfQuotation(tokens.size(), tokens::get);
            recorder.add(0, post, tokens.subList(0, own));
            return own;
        }

        /** The posts that repeat a text which another post stands for. */
        public BitSet copies() {
            return new Copies(open()).copies;
        }

        public PostWeights build() {
            return new PostWeights(new Persons(open(), 1));
        }

        private OpenLedger open() {
            return new OpenLedger(new Ledger(List.of(recorder.finish()), true));
        }
    }

    private PostWeights(Persons persons) {
        this.persons = persons;
        homes = new HomeRows(persons, 1);
    }

    /** How many people wrote a word, or zero if they are too few for it to be shown. */
    public int peopleUsing(String word) {
        int number = persons.ledger.numberOf(word);
        return number < 0 ? 0 : (int) homes.rows[0].valueOf(persons.ledger.positions[number], Row::count);
    }

    /** What one use of a word in a post weighs, from 0 to 1. Here a word of too few people weighs as its author's others do. */
    public double ofUse(int post, String word) {
        return persons.copies.contains(post)
                ? 0
                : (double) homes.weightOfUse(persons.personOfEntry[post], persons.ledger.numberOf(word))
                        / WordTally.ONE_USE;
    }
}
