package org.areaembed.internal.format;

import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.function.Consumer;
import org.apache.commons.lang3.ArrayUtils;

/** Hashes that are the same on every machine. */
public final class Hashes {
    private static final long SALT_STEP = 0x9e3779b97f4a7c15L;

    private Hashes() {}

    public static long mix(long value) {
        long z = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }

    /** A quick 64-bit hash. It is not cryptographic. */
    public static long of(String text) {
        long hash = text.length();
        for (int i = 0; i < text.length(); i++) {
            hash = mix(hash + 0x9e3779b97f4a7c15L) ^ text.charAt(i);
        }
        return mix(hash);
    }

    /** The first 64 bits of the SHA-256 of what {@code content} writes, in hexadecimal. */
    public static String fingerprint(Consumer<BinaryWriter> content) {
        MessageDigest digest = sha256();
        BinaryWriter out = new BinaryWriter(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
        content.accept(out);
        out.flush();
        return HexFormat.of().formatHex(digest.digest(), 0, Long.BYTES);
    }

    /** A quick fingerprint of a matrix and some vectors, for a fit that takes less time than SHA-256 would. */
    public static String fingerprint(double[][] rows, double[]... more) {
        long hash = 0;
        long salt = 0;
        for (double[] row : ArrayUtils.addAll(rows, more)) {
            hash += hashOf(row, salt);
            salt += row.length * SALT_STEP;
        }
        return HexFormat.of().toHexDigits(hash);
    }

    private static long hashOf(double[] row, long firstSalt) {
        long hash = 0;
        long salt = firstSalt;
        for (double value : row) {
            salt += SALT_STEP;
            hash += mix(Double.doubleToLongBits(value) + salt);
        }
        return hash;
    }

    public static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JVM has SHA-256", e);
        }
    }
}
