/** Vector drawings for a slide or a report. */
@NullMarked
package gridsweep.view.figure;

import org.jspecify.annotations.NullMarked;
