/** The screen of the variance lab. */
@NullMarked
package gridsweep.feature.variance.ui;

import org.jspecify.annotations.NullMarked;
