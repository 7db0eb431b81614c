/** The screen of play. */
@NullMarked
package gridsweep.feature.play.ui;

import org.jspecify.annotations.NullMarked;
