package org.areaembed.internal.math;

/** What {@link Kernel#forWork} chooses from. */
final class SharedKernels {
    static final double LARGE = 5e4;
    static final Kernel PLAIN = Kernel.plain();
    static final Kernel FASTEST = Kernel.fastest();

    private SharedKernels() {}
}
