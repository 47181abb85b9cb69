package org.areaembed.usage;

/**
 * How well one word's contexts tell the groups apart.
 *
 * @param baseline the accuracy of guessing, which is one over the number of groups
 * @param p the chance of so high an accuracy if the contexts said nothing
 * @param falseDiscoveryRate the least rate at which the word is reported, among all the words scored
 * @param differs whether that is within the rate that was asked for
 * @param examples in all the groups together
 */
public record WordScore(
        String word,
        Accuracy accuracy,
        double baseline,
        double p,
        double falseDiscoveryRate,
        boolean differs,
        int examples,
        int authors) {
    public double gain() {
        return accuracy.value() - baseline;
    }

    @Override
    public String toString() {
        return word + ": " + accuracy + " against " + UsageText.percent(baseline)
                + (differs ? "; differs" : "; no clear difference");
    }
}
