package org.areaembed.internal.tokens;

/** Copies a text from left to right, with placeholders for some of its parts. */
final class Masking {
    private final String text;
    private final StringBuilder masked = new StringBuilder();
    private int copied;

    Masking(String text) {
        this.text = text;
    }

    void replace(int start, int end, String placeholder) {
        masked.append(text, copied, start).append(placeholder);
        copied = end;
    }

    String finish() {
        return copied == 0 ? text : masked.append(text, copied, text.length()).toString();
    }
}
