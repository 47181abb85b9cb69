/** Sparse matrices of counts, and their factorization by NMF and LDA. */
@NullMarked
package org.areaembed.internal.factorization;

import org.jspecify.annotations.NullMarked;
