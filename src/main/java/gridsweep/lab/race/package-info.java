/** The race, and the further methods of planning. */
@NullMarked
package gridsweep.lab.race;

import org.jspecify.annotations.NullMarked;
