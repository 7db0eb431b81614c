/** The page of a watched trace. */
@NullMarked
package gridsweep.feature.watch.ui;

import org.jspecify.annotations.NullMarked;
