/** Line charts and histograms. */
@NullMarked
package gridsweep.view.chart;

import org.jspecify.annotations.NullMarked;
