package org.areaembed.result;

/**
 * Something that the library found. Every result is immutable, can be had as a table, and says what made it. Its
 * {@code toString} is a short summary that holds nothing which a program cannot also ask for.
 */
public interface Result {
    /** {@return the result with a row for each thing that it describes, such as an area, a word or a coefficient} */
    Table toTable();

    /** {@return the methods, settings and data that made the result} */
    Provenance provenance();
}
