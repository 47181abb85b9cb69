package org.areaembed.internal.tokens;

/** Which signs the words of a transcription may hold. */
public enum Notation {
    /** Letters, digits and accents only, as in the files of format versions 1 and 2. */
    EARLIER,

    /** Also the signs of the IPA, and those of SAMPA where they cannot be punctuation or part of a handle. */
    USUAL,

    /** Also every sign of SAMPA and X-SAMPA. */
    SAMPA
}
