package org.areaembed.internal.math;

/**
 * The inner loops of training and of {@link Products}. Every implementation rounds alike, so a JVM flag never changes a result.
 * Any threads may share an instance for tiles, but one that trains serves one thread.
 */
public interface Kernel {
    /** Rows are padded with zeros to a multiple of this length. */
    int STRIDE = 16;

    /** A tile is so many sums by so many rows. */
    int TILE = 4;

    /**
     * Adds to a tile of sums, between two columns. Sum {@code s} gains {@code factors[s][r] × rows[r]} for each of the tile's rows, as
     * {@code (first + second) + (third + fourth)}. Nothing is fused.
     */
    void addTile(double[][] sums, double[][] factors, int firstSum, double[][] rows, int firstRow, int from, int to);

    /** The same in single precision. */
    void addTile(float[][] sums, float[][] factors, int firstSum, float[][] rows, int firstRow, int from, int to);

    /**
     * Keeps eight partial sums. For each stride, sum {@code j} gains the sum of products {@code j} and {@code j + 8};
     * the eight are then added pairwise. Nothing is fused.
     */
    float dot(float[] a, float[] b);

    /** Adds {@code step} times each row to the other, from their old values. */
    void exchange(float[] a, float[] b, float step);

    /** {@link #exchange}, and then the {@link #dot} of the new {@code b} with a third row, in one pass over memory. */
    float exchangeThenDot(float[] a, float[] b, float step, float[] next);

    String name();

    static int padded(int length) {
        return (length + STRIDE - 1) / STRIDE * STRIDE;
    }

    static Kernel plain() {
        return new PlainKernel();
    }

    /** The Vector API kernel if the JVM was started with its module, and otherwise the plain one. */
    static Kernel fastest() {
        if (ModuleLayer.boot().findModule("jdk.incubator.vector").isEmpty()) {
            return plain();
        }
        try {
            return Class.forName(Kernel.class.getPackageName() + ".VectorApiKernel")
                    .asSubclass(Kernel.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("The Vector API kernel is missing from the library's jar", e);
        }
    }
}
