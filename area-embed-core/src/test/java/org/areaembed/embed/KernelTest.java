package org.areaembed.embed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.areaembed.internal.math.Kernel;
import org.junit.jupiter.api.Test;

class KernelTest {
    private static float[] row(Random random, int length) {
        float[] row = new float[length];
        for (int i = 0; i < length; i++) {
            row[i] = (float) random.nextGaussian();
        }
        return row;
    }

    @Test
    void theTestsRunWithTheVectorApi() {
        assertThat(Kernel.fastest().name()).isEqualTo("Vector API");
    }

    @Property(seed = "5", tries = 200)
    void bothKernelsAreRightAndRoundAlike(@ForAll long seed, @ForAll @IntRange(min = 1, max = 400) int dimensions) {
        List<float[][]> results = new ArrayList<>();
        for (Kernel kernel : List.of(Kernel.plain(), Kernel.fastest())) {
            Random random = new Random(seed);
            int length = Kernel.padded(dimensions);
            float[] a = row(random, length);
            float[] b = row(random, length);
            float[] next = row(random, length);
            double expected = IntStream.range(0, length)
                    .mapToDouble(i -> (b[i] + 0.3 * a[i]) * next[i])
                    .sum();
            float product = kernel.exchangeThenDot(a, b, 0.3f, next);
            assertThat((double) product).isCloseTo(expected, within(1e-4));
            assertThat(kernel.dot(b, next)).isEqualTo(product);
            kernel.exchange(a, next, -0.1f);
            results.add(new float[][] {a, b, next, {product}});
        }
        assertThat(results.get(0)).isDeepEqualTo(results.get(1));
    }

    @Property(seed = "6")
    void theSigmoidTableIsAccurateInItsTailsToo(@ForAll @IntRange(min = -20_000, max = 20_000) int thousandths) {
        double x = thousandths / 1000.0;
        assertThat(Sigmoid.of(x)).isCloseTo(1 / (1 + Math.exp(-x)), withinPercentage(0.02));
    }
}
