package org.areaembed.sample;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import org.areaembed.internal.stats.Rng;

/**
 * Dates the sample's posts so that one form spreads outward from a city.
 *
 * <p>The texts are drawn first, with the same share of the form everywhere. A post with the form is then dated after the wave
 * reached its precinct, and one with the rival before. Every other post is put after it with the chance of that share, so no
 * other word tells anything of a post's date. In return, a precinct's amount of text changes as the wave passes.
 */
final class Wave {
    static final Wording.Choice CHOICE = Wording.CHOICES.stream()
            .filter(choice -> choice.second().equals("film"))
            .findFirst()
            .orElseThrow();

    private static final LocalDate START = LocalDate.of(2011, 1, 1);
    private static final long DAYS = ChronoUnit.DAYS.between(START, START.plusYears(8));

    // Times are parts of the eight years.
    private static final double AT_THE_ORIGIN = 0.2;
    private static final double PER_KILOMETER = 0.0035;
    private static final double LATEST = 0.92;
    private static final double BLUR = 0.05;

    private static final double SHARE = 1 / (1 + StrictMath.exp(-Wording.EVEN_LOG_ODDS));
    private static final String WITH_FORM = CHOICE.clause().replace("_", CHOICE.second());
    private static final String WITH_RIVAL = CHOICE.clause().replace("_", CHOICE.first());

    private Wave() {}

    /** If the form does not spread, its posts are dated like any other. */
    static LocalDate dateOf(String text, Precinct home, boolean spreads, Rng random) {
        boolean hasForm = text.contains(WITH_FORM);
        boolean choosesOne = hasForm != text.contains(WITH_RIVAL);
        boolean isAfter = (spreads && choosesOne) ? hasForm : random.nextDouble() < SHARE;
        double arrival = Math.min(LATEST, AT_THE_ORIGIN + PER_KILOMETER * home.kilometersFromOrigin());
        while (true) {
            double time = random.nextDouble();
            if (isAfter == (random.nextDouble() < 1 / (1 + StrictMath.exp((arrival - time) / BLUR)))) {
                return START.plusDays((long) (time * DAYS));
            }
        }
    }
}
