package org.areaembed.geo;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Envelope;

class BoxGridTest {
    /** The higher the power, the more the boxes crowd around one point. At zero they are all the same. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 4, 12})
    void listsEveryBoxOfAPointInOrder(int power) {
        Random random = new Random(power);
        Envelope[] boxes = new Envelope[600];
        Arrays.setAll(boxes, box -> {
            double x = 80 * Math.pow(random.nextDouble(), power);
            double y = 80 * Math.pow(random.nextDouble(), power);
            return new Envelope(x, 1.1 * x, y, 1.1 * y);
        });
        BoxGrid grid = BoxGrid.of(boxes, IntStream.range(0, boxes.length).toArray());

        for (Envelope corners : boxes) {
            for (double[] point :
                    new double[][] {{corners.getMinX(), corners.getMaxY()}, {corners.getMaxX(), corners.getMinY()}}) {
                int[] holders = IntStream.range(0, boxes.length)
                        .filter(box -> boxes[box].covers(point[0], point[1]))
                        .toArray();
                assertThat(Arrays.stream(grid.near(point[0], point[1]))
                                .filter(box -> boxes[box].covers(point[0], point[1]))
                                .toArray())
                        .isEqualTo(holders);
            }
        }
    }
}
