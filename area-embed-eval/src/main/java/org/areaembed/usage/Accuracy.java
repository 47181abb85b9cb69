package org.areaembed.usage;

/** The share of held-out examples that were put in the right group, with a 95% interval that treats authors as the units. */
public record Accuracy(double value, double low, double high) {
    @Override
    public String toString() {
        return UsageText.percent(value) + " (" + UsageText.percent(low) + " to " + UsageText.percent(high) + ")";
    }
}
