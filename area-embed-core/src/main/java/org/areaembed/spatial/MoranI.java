package org.areaembed.spatial;

import java.util.List;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;

/**
 * The result of {@link Moran}'s test.
 *
 * @param i near 1 if neighbors are alike, near the expected value if place does not matter, and below it if neighbors differ
 * @param expected the mean of I if place did not matter
 * @param variance its variance if place did not matter
 * @param z how many standard deviations I lies from the expected value
 * @param p the two-sided p-value of the normal approximation
 * @param areas the number of areas with a value
 * @param basis what was counted, such as "counting 1,500 people", or empty if that is not known
 * @param provenance the values and the settings of the test
 */
public record MoranI(
        double i, double expected, double variance, double z, double p, int areas, String basis, Provenance provenance)
        implements Result {
    /** {@return one row, with the columns morans_i, expected, variance, z, p and areas} */
    @Override
    public Table toTable() {
        return Table.of(List.of(this))
                .number("morans_i", "%.4f", MoranI::i)
                .number("expected", "%.4f", MoranI::expected)
                .number("variance", "%.3g", MoranI::variance)
                .number("z", "%.2f", MoranI::z)
                .number("p", "%.3g", MoranI::p)
                .whole("areas", MoranI::areas)
                .build();
    }

    @Override
    public String toString() {
        return "Moran's I" + (basis.isEmpty() ? "" : " (" + basis + ")") + "\n" + toTable();
    }
}
