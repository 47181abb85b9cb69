package org.areaembed.internal;

/** Needs no JVM flag. The JIT vectorizes {@link #exchange}, but may not reorder the sums of {@link #dot}. */
final class PlainKernel implements Kernel {
    @Override
    public float dot(float[] a, float[] b) {
        float s0 = 0, s1 = 0, s2 = 0, s3 = 0, s4 = 0, s5 = 0, s6 = 0, s7 = 0;
        for (int i = 0; i < a.length - (STRIDE - 1); i += STRIDE) {
            s0 += a[i] * b[i] + a[i + 8] * b[i + 8];
            s1 += a[i + 1] * b[i + 1] + a[i + 9] * b[i + 9];
            s2 += a[i + 2] * b[i + 2] + a[i + 10] * b[i + 10];
            s3 += a[i + 3] * b[i + 3] + a[i + 11] * b[i + 11];
            s4 += a[i + 4] * b[i + 4] + a[i + 12] * b[i + 12];
            s5 += a[i + 5] * b[i + 5] + a[i + 13] * b[i + 13];
            s6 += a[i + 6] * b[i + 6] + a[i + 14] * b[i + 14];
            s7 += a[i + 7] * b[i + 7] + a[i + 15] * b[i + 15];
        }
        return ((s0 + s1) + (s2 + s3)) + ((s4 + s5) + (s6 + s7));
    }

    @Override
    public void exchange(float[] a, float[] b, float step) {
        for (int i = 0; i < a.length; i++) {
            float x = a[i];
            float y = b[i];
            a[i] = x + step * y;
            b[i] = y + step * x;
        }
    }

    @Override
    public String name() {
        return "plain";
    }
}
