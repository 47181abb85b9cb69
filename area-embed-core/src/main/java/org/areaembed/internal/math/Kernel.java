package org.areaembed.internal.math;

/**
 * The inner loops of training, of products and of distances. Every implementation rounds alike, so a JVM flag never changes a result.
 * Any threads may share an instance to multiply and measure, but one that trains serves one thread.
 */
public interface Kernel {
    /** Rows are padded with zeros to a multiple of this length. */
    int STRIDE = 16;

    /** A tile is so many sums by so many rows. */
    int TILE = 4;

    /** So many sums of a sparse product fit in registers. */
    int GROUP = 5;

    /**
     * Adds to a tile of sums, between two columns. Sum {@code s} gains {@code factors[s][r] × rows[r]} for each of the tile's rows, as
     * {@code (first + second) + (third + fourth)}. Nothing is fused.
     */
    void addTile(double[][] sums, double[][] factors, int firstSum, double[][] rows, int firstRow, int from, int to);

    /** The same in single precision. */
    void addTile(float[][] sums, float[][] factors, int firstSum, float[][] rows, int firstRow, int from, int to);

    /** Writes the squared distances from the origin to the first points, which are given a coordinate at a time and summed in that order. */
    void squaredDistances(float[][] columns, float[] origin, int count, float[] distances);

    /** Writes {@link #GROUP} sums from {@code first} on: those of each value times the entries from {@code GROUP × index} on, in order. */
    void sumGroups(int[] indices, double[] values, double[] entries, double[] sums, int first);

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

    /** The shared kernel for so many multiplications. The Vector API is very slow until it is compiled, which small jobs never repay. */
    static Kernel forWork(double multiplications) {
        return multiplications >= SharedKernels.LARGE ? SharedKernels.FASTEST : SharedKernels.PLAIN;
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
