/** The chart and the screen of an experiment. */
@NullMarked
package gridsweep.feature.experiment.ui;

import org.jspecify.annotations.NullMarked;
