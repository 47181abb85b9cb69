package org.areaembed.text;

/** Takes what became of each row of a table. */
interface RowReceiver {
    void accept(Post post, long line, int chars);

    void reject(String reason, long line, String remedy);
}
