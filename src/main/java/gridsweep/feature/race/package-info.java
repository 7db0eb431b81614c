/** Methods side by side, each with the same budget of work. */
@NullMarked
package gridsweep.feature.race;

import org.jspecify.annotations.NullMarked;
