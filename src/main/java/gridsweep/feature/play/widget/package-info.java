/** What the play screen and lessons both draw: the board in play, and the row of actions. */
@NullMarked
package gridsweep.feature.play.widget;

import org.jspecify.annotations.NullMarked;
