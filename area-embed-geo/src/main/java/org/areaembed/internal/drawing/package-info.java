/** What maps, charts and the atlas are drawn with. It is no API, and changes without notice. */
@NullMarked
package org.areaembed.internal.drawing;

import org.jspecify.annotations.NullMarked;
