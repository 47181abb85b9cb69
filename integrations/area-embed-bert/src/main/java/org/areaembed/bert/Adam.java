package org.areaembed.bert;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDScope;
import ai.djl.pytorch.engine.PtNDArray;
import ai.djl.pytorch.jni.JniUtils;
import java.util.Collection;
import java.util.List;

/** Kingma and Ba's optimizer, for some weights. DJL's own keeps its moments outside any manager, where nothing frees them. */
final class Adam {
    private static final float MEAN_DECAY = 0.9f;
    private static final float SQUARE_DECAY = 0.999f;
    private static final float EPSILON = 1e-8f;

    private record Slot(NDArray weight, NDArray mean, NDArray square) {}

    private final List<Slot> slots;
    private int steps;

    Adam(Collection<NDArray> weights) {
        slots = weights.stream()
                .map(weight -> new Slot(weight, weight.zerosLike(), weight.zerosLike()))
                .toList();
        weights.forEach(weight -> weight.setRequiresGradient(true));
    }

    /** Follows the gradients, and clears them. */
    @SuppressWarnings("try")
    void step(double rate) {
        steps++;
        float corrected =
                (float) (rate * Math.sqrt(1 - Math.pow(SQUARE_DECAY, steps)) / (1 - Math.pow(MEAN_DECAY, steps)));
        for (Slot slot : slots) {
            try (NDScope scope = new NDScope()) {
                NDArray gradient = slot.weight.getGradient();
                slot.mean.muli(MEAN_DECAY).addi(gradient.mul(1 - MEAN_DECAY));
                slot.square.muli(SQUARE_DECAY).addi(gradient.mul(gradient).muli(1 - SQUARE_DECAY));
                slot.weight.subi(slot.mean.div(slot.square.sqrt().addi(EPSILON)).muli(corrected));
                JniUtils.zeroGrad((PtNDArray) slot.weight);
            }
        }
    }
}
