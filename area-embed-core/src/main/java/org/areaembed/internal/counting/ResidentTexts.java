package org.areaembed.internal.counting;

/** Goes through the people who are at home in an area, with all that each wrote, copies aside. It serves one thread. */
final class ResidentTexts {
    /** The person at hand. */
    int person;

    /** That person's words. */
    final WordTally own;

    private final Persons persons;
    private final LedgerEntry entry = new LedgerEntry();
    private final int[] ahead = new int[OpenLedger.ENTRIES_AHEAD];

    /** Positions among the residents. */
    private int next;

    private int end;
    private int fetched;

    ResidentTexts(Persons persons) {
        this.persons = persons;
        own = new WordTally(persons.ledger);
    }

    void visit(int area) {
        next = persons.residents.start(area);
        end = persons.residents.start(area + 1);
        fetched = next;
    }

    /** Moves to the area's next resident, if there is one. */
    boolean advance() {
        if (next == end) {
            return false;
        }
        if (next == fetched) {
            fetchAhead();
        }
        person = persons.residents.members[next++];
        own.clear();
        Buckets entries = persons.entriesByPerson;
        for (int at = entries.start(person); at < entries.start(person + 1); at++) {
            if (!persons.copies.contains(entries.members[at])) {
                add(entries.members[at]);
            }
        }
        return true;
    }

    private void add(int number) {
        persons.ledger.read(number, entry).readWords();
        for (int word = 0; word < entry.size; word++) {
            own.add(entry.words[word], entry.counts[word]);
        }
    }

    private void fetchAhead() {
        Buckets entries = persons.entriesByPerson;
        int size = 0;
        for (; fetched < end && size < ahead.length; fetched++) {
            int resident = persons.residents.members[fetched];
            int taken = Math.min(ahead.length - size, entries.start(resident + 1) - entries.start(resident));
            System.arraycopy(entries.members, entries.start(resident), ahead, size, taken);
            size += taken;
        }
        persons.ledger.prefetch(ahead, 0, size, entry);
    }
}
