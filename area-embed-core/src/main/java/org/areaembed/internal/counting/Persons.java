package org.areaembed.internal.counting;

import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.math.LongCounter;

/**
 * Who wrote each entry of a ledger, and where each of them is at home: in the area where they posted most, copies aside. Known
 * authors are numbered first. After them, each post without an author is a person of its own.
 */
final class Persons {
    final OpenLedger ledger;
    final Copies copies;
    final int count;
    final int authors;
    final int[] personOfEntry;

    /** Within an area, one person's entries lie together. */
    final Buckets entriesByArea;

    /** Someone who posted nothing but copies is at home nowhere. */
    final Buckets residents;

    /** The tokens of all entries. */
    final long tokens;

    /** Each person's tokens, copies aside. */
    final long[] ownTokens;

    /** Each known author's tokens, copies included, and the number of areas they posted from. */
    final long[] allTokens;

    final int[] areasVisited;

    final Buckets entriesByPerson;

    /** The hash of each known author. */
    final long[] hashes;

    Persons(OpenLedger ledger, int areas) {
        this.ledger = ledger;
        copies = new Copies(ledger);
        personOfEntry = new int[ledger.size()];
        int[] areaOfEntry = new int[ledger.size()];
        LongCounter known = new LongCounter();
        long[] sum = {0};
        ledger.forEach((entry, number) -> {
            sum[0] += entry.tokens;
            areaOfEntry[number] = entry.area;
            personOfEntry[number] = entry.author == LedgerEntry.UNKNOWN ? -1 : known.add(entry.author, entry.tokens);
        });
        tokens = sum[0];
        authors = known.size();
        allTokens = known.counts();
        int next = authors;
        for (int number = 0; number < personOfEntry.length; number++) {
            personOfEntry[number] = personOfEntry[number] < 0 ? next++ : personOfEntry[number];
        }
        count = next;
        ownTokens = new long[count];
        ledger.forEach((post, number) -> ownTokens[personOfEntry[number]] += copies.contains(number) ? 0 : post.tokens);
        entriesByPerson = new Buckets(personOfEntry, count);
        entriesByArea = new Buckets(entriesByPerson.members, areaOfEntry, areas);
        areasVisited = new int[authors];
        hashes = known.keys();
        residents = new Buckets(findHomes(areaOfEntry, areas), areas);
    }

    /** Adds all that a person wrote, copies aside. */
    void addWordsOf(int person, WordTally tally, LedgerEntry entry) {
        int[] entries = entriesByPerson.of(person);
        ledger.prefetch(entries, entry);
        for (int number : entries) {
            if (!copies.contains(number)) {
                ledger.read(number, entry).readWords();
                for (int word = 0; word < entry.size; word++) {
                    tally.add(entry.words[word], entry.counts[word]);
                }
            }
        }
    }

    private int[] findHomes(int[] areaOfEntry, int areas) {
        int[] homes = new int[count];
        int[] lastVisitor = new int[areas];
        int[] posts = new int[areas];
        for (int person = 0; person < count; person++) {
            int home = Buckets.NONE;
            for (int number : entriesByPerson.of(person)) {
                int area = areaOfEntry[number];
                if (person < authors && lastVisitor[area] != person + 1) {
                    lastVisitor[area] = person + 1;
                    posts[area] = 0;
                    areasVisited[person]++;
                }
                if (!copies.contains(number)) {
                    posts[area]++;
                    // A tie goes by lot, or the first areas of the file would gather all who travel.
                    if (home == Buckets.NONE
                            || posts[area] > posts[home]
                            || (posts[area] == posts[home]
                                    && Hashes.mix(hashes[person] + area) < Hashes.mix(hashes[person] + home))) {
                        home = area;
                    }
                }
            }
            homes[person] = home;
        }
        return homes;
    }
}
