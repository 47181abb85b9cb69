/** BERT with Label Embedding Fusion, on DJL's PyTorch engine. */
@NullMarked
package org.areaembed.bert;

import org.jspecify.annotations.NullMarked;
