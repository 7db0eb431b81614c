/** The screen of a race. */
@NullMarked
package gridsweep.feature.race.ui;

import org.jspecify.annotations.NullMarked;
