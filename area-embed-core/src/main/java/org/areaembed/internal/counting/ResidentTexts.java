package org.areaembed.internal.counting;

/** Goes through the people who are at home in an area, with all that each wrote, copies aside. It serves one thread. */
final class ResidentTexts {
    /** The person at hand. */
    int person;

    /** That person's position among all residents. */
    int position;

    private final WordTally own;

    private final Persons persons;
    private final LedgerEntry entry = new LedgerEntry();
    private final int[] ahead = new int[OpenLedger.ENTRIES_AHEAD];

    /** Positions among the residents. */
    private int end;

    private int fetched;

    ResidentTexts(Persons persons) {
        this.persons = persons;
        own = new WordTally(persons.ledger);
    }

    void visit(int area) {
        position = persons.residents.start(area) - 1;
        end = persons.residents.start(area + 1);
        fetched = 0;
    }

    /** Moves to the area's next resident, if there is one. */
    boolean advance() {
        if (++position == end) {
            return false;
        }
        person = persons.residents.members[position];
        return true;
    }

    /** The words of the person at hand, until the next call. */
    WordTally read() {
        if (position >= fetched) {
            fetchAhead();
        }
        own.clear();
        Buckets entries = persons.entriesByPerson;
        for (int at = entries.start(person); at < entries.start(person + 1); at++) {
            if (!persons.copies.contains(entries.members[at])) {
                add(entries.members[at]);
            }
        }
        return own;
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
        for (fetched = position; fetched < end && size < ahead.length; fetched++) {
            int resident = persons.residents.members[fetched];
            int taken = Math.min(ahead.length - size, entries.start(resident + 1) - entries.start(resident));
            System.arraycopy(entries.members, entries.start(resident), ahead, size, taken);
            size += taken;
        }
        persons.prefetch(ahead, 0, size, entry);
    }
}
