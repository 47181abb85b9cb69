package org.areaembed.internal.counting;

import java.util.Arrays;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.math.LongCounter;
import org.areaembed.internal.threads.Workers;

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
        personOfEntry = new int[ledger.size()];
        int[] areaOfEntry = new int[ledger.size()];
        int[] tokensOfEntry = new int[ledger.size()];
        LongCounter known = new LongCounter();
        copies = Workers.beside(() -> readEntries(areaOfEntry, tokensOfEntry, known), () -> new Copies(ledger));
        authors = known.size();
        count = numberTheUnknown();
        ownTokens = new long[count];
        allTokens = new long[authors];
        tokens = sumTokens(tokensOfEntry);
        entriesByPerson = new Buckets(personOfEntry, count);
        areasVisited = new int[authors];
        hashes = known.keys();
        int[] homes = new int[count];
        entriesByArea = Workers.beside(
                () -> findHomes(areaOfEntry, areas, homes),
                () -> new Buckets(entriesByPerson.members, areaOfEntry, areas));
        residents = new Buckets(homes, areas);
    }

    /** Asks memory for some scattered entries all at once, and for whether they are copies. */
    void prefetch(int[] entries, int from, int to, LedgerEntry reader) {
        ledger.prefetch(entries, from, to, reader);
        for (int at = from; at < to; at++) {
            reader.fetched += copies.contains(entries[at]) ? 1 : 0;
        }
    }

    private void readEntries(int[] areaOfEntry, int[] tokensOfEntry, LongCounter known) {
        long[] signed = new long[personOfEntry.length];
        int[] size = {0};
        ledger.forEach((entry, number) -> {
            areaOfEntry[number] = entry.area;
            tokensOfEntry[number] = entry.tokens;
            signed[size[0]] = entry.author;
            personOfEntry[number] = entry.author == LedgerEntry.UNKNOWN ? -1 : size[0]++;
        });
        int[] numbers = known.addAll(signed, size[0]);
        Arrays.setAll(personOfEntry, number -> personOfEntry[number] < 0 ? -1 : numbers[personOfEntry[number]]);
    }

    /** Returns the number of all persons. */
    private int numberTheUnknown() {
        int next = authors;
        for (int number = 0; number < personOfEntry.length; number++) {
            personOfEntry[number] = personOfEntry[number] < 0 ? next++ : personOfEntry[number];
        }
        return next;
    }

    private long sumTokens(int[] tokensOfEntry) {
        long sum = 0;
        for (int number = 0; number < personOfEntry.length; number++) {
            int person = personOfEntry[number];
            sum += tokensOfEntry[number];
            ownTokens[person] += copies.contains(number) ? 0 : tokensOfEntry[number];
            if (person < authors) {
                allTokens[person] += tokensOfEntry[number];
            }
        }
        return sum;
    }

    private void findHomes(int[] areaOfEntry, int areas, int[] homes) {
        int[] lastVisitor = new int[areas];
        int[] posts = new int[areas];
        for (int person = 0; person < count; person++) {
            int home = Buckets.NONE;
            for (int at = entriesByPerson.start(person); at < entriesByPerson.start(person + 1); at++) {
                int number = entriesByPerson.members[at];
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
    }
}
