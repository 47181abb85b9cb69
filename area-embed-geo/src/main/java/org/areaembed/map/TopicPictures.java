package org.areaembed.map;

import java.awt.geom.Rectangle2D;
import org.areaembed.corpus.Ranking;
import org.areaembed.geo.Areas;
import org.areaembed.internal.canvas.Canvas;
import org.areaembed.internal.canvas.Fill;
import org.areaembed.internal.canvas.Palette;
import org.areaembed.internal.canvas.TextStyle;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.topics.TopicModel;

/**
 * Draws a topic model's map and charts.
 *
 * <pre>{@code
 * TopicModel model = Nmf.create().components(3).fit(corpus);
 * TopicPictures.topTerms(model, 10).save(Path.of("terms.svg"));
 * }</pre>
 */
public final class TopicPictures {
    private static final int COLUMNS = 3;
    private static final double BAR_HEIGHT = 30;

    private TopicPictures() {}

    /**
     * Draws a pie for each document on an outline. Documents of one place are set apart, with a line to where they
     * belong.
     *
     * @param model the model
     * @param outline the boundaries under the pies
     * @param title the heading, or an empty string
     * @return the picture
     * @throws IllegalArgumentException if the model has more components than there are colors
     */
    public static Picture map(TopicModel model, Areas outline, String title) {
        return new Picture(new PiePainter(model, outline).paint(title).madeBy(model.provenance()));
    }

    /**
     * Draws a bar chart of each component's top terms, each on its own scale.
     *
     * @param model the model
     * @param count the terms for each component, from 1 to 50
     * @return the picture
     * @throws IllegalArgumentException if the count is out of range
     */
    public static Picture topTerms(TopicModel model, int count) {
        Canvas canvas = new Canvas();
        double top = canvas.heading("Top terms");
        double width = (double) Canvas.INNER_WIDTH / Math.min(COLUMNS, model.components());
        double height = BAR_HEIGHT * Check.range("count", count, 1, 50) + 70;
        for (int component = 0; component < model.components(); component++) {
            int row = component / COLUMNS;
            double left = Canvas.MARGIN + component % COLUMNS * width;
            drawBars(canvas, model.topTerms(component, count), component, left, top + row * height, width);
        }
        double bottom = top + Math.ceil((double) model.components() / COLUMNS) * height - 30;
        return new Picture(canvas.endAt(bottom).madeBy(model.provenance()));
    }

    private static void drawBars(Canvas canvas, Ranking terms, int component, double left, double top, double width) {
        double start = left + 0.3 * width;
        canvas.text("Component " + component, start, top + 22, TextStyle.BODY);
        for (int rank = 0; rank < terms.size(); rank++) {
            Ranking.Entry term = terms.get(rank);
            double y = top + 36 + BAR_HEIGHT * rank;
            double length = 0.5 * width * term.score() / terms.get(0).score();
            canvas.text(
                    term.name(), start - 10, y + 19, TextStyle.BODY.anchored(1).fitting(term.name(), 0.3 * width - 12));
            canvas.fill(
                    new Rectangle2D.Double(start, y, length, BAR_HEIGHT - 6), Fill.solid(Palette.category(component)));
            canvas.text(Text.decimal("%.3g", term.score()), start + length + 8, y + 18, TextStyle.NOTE);
        }
    }
}
