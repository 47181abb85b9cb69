package org.areaembed.sample;

import java.util.List;
import org.areaembed.sample.Sample.Driver;

/** The sentences of the sample. */
final class Wording {
    static final int NO_DIALECT = -1;

    /** Of the second word of a pair that depends on nothing. */
    static final double EVEN_LOG_ODDS = -0.4;

    /** A pair of variants, and a clause with a gap for one of them. */
    record Choice(String clause, String first, String second, Driver driver, int dialect) {}

    static final List<Choice> CHOICES = List.of(
            dialect(0, "grabbing a cold _", "soda", "pop"),
            dialect(0, "my new _ are soaked", "sneakers", "trainers"),
            dialect(0, "drinking from the _", "fountain", "bubbler"),
            dialect(0, "just a _ bit late", "little", "wee"),
            dialect(0, "walking along the _", "creek", "brook"),
            dialect(0, "fell asleep on the _", "couch", "davenport"),
            dialect(0, "carrying a _ of water", "bucket", "pail"),
            dialect(0, "what is for _", "dinner", "supper"),
            dialect(1, "ordered a huge _", "sub", "hoagie"),
            dialect(1, "stuck at the _ again", "roundabout", "rotary"),
            dialect(1, "that was _ good", "very", "wicked"),
            dialect(1, "ice cream with _", "sprinkles", "jimmies"),
            dialect(1, "sitting on the _", "porch", "stoop"),
            dialect(1, "the _ is flooded", "basement", "cellar"),
            dialect(1, "cannot find the _", "remote", "clicker"),
            dialect(1, "left my _ on the bus", "purse", "pocketbook"),
            dialect(2, "where are _ going", "you", "y'all"),
            dialect(2, "pushing the _ around the store", "cart", "buggy"),
            dialect(2, "caught a _ today", "crayfish", "crawdad"),
            dialect(2, "the _ keeps dripping", "faucet", "spigot"),
            dialect(2, "burned the eggs in the _", "pan", "skillet"),
            dialect(2, "i _ it will rain", "guess", "reckon"),
            dialect(2, "need a paper _", "bag", "sack"),
            dialect(2, "parked over _", "there", "yonder"),
            social(Driver.DENSITY, "it will _ be fine", "probably", "prolly"),
            social(Driver.DENSITY, "had a long _", "conversation", "convo"),
            social(Driver.DENSITY, "out with my _", "brother", "bro"),
            social(Driver.DENSITY, "see everyone _", "tonight", "tonite"),
            social(Driver.DENSITY, "missing the _", "family", "fam"),
            social(Driver.STUDENTS, "this is _ the best", "definitely", "def"),
            social(Driver.STUDENTS, "waiting for the _", "professor", "prof"),
            social(Driver.STUDENTS, "send me the _", "picture", "pic"),
            social(Driver.STUDENTS, "tired _ of the noise", "because", "cuz"),
            social(Driver.STUDENTS, "back to _ soon", "university", "uni"),
            social(Driver.NOTHING, "the sky is so _", "gray", "grey"),
            social(Driver.NOTHING, "feeling _ now", "okay", "ok"),
            social(Driver.NOTHING, "watching a _", "movie", "film"),
            social(Driver.NOTHING, "about to _ work", "start", "begin"),
            social(Driver.NOTHING, "bought a birthday _", "gift", "present"));

    static final List<String> OPENINGS = words("so well honestly anyway wow ugh oh hey yes finally lol haha");
    static final List<String> ADJECTIVES = words("old quiet busy lovely strange tiny noisy warm broken bright empty "
            + "green muddy famous cheap early heavy friendly slow windy");
    static final List<String> NOUNS = words("coffee train dog garden game weather market beach song book kitchen "
            + "bridge cat school road party morning river phone bakery harbor bike church library office concert farm "
            + "window pizza team hill doctor letter boat museum forest ticket neighbor festival station");
    static final List<String> ENDINGS = words(":) :( <3 😂 👍 ❤️ 🙄 ! ... #weekend");

    private Wording() {}

    private static Choice dialect(int dialect, String clause, String first, String second) {
        return new Choice(clause, first, second, Driver.DIALECT, dialect);
    }

    private static Choice social(Driver driver, String clause, String first, String second) {
        return new Choice(clause, first, second, driver, NO_DIALECT);
    }

    private static List<String> words(String spaced) {
        return List.of(spaced.split(" "));
    }
}
