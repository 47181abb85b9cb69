package org.areaembed.regression;

import org.areaembed.internal.wording.Text;

/** How coefficients are estimated: with Firth's penalty, with a ridge penalty, or with neither. */
record Estimator(boolean firth, double ridge) {
    @Override
    public String toString() {
        return firth
                ? "Firth's bias reduction"
                : ridge > 0 ? "ridge penalty " + Text.number(ridge) : "maximum likelihood";
    }
}
