/** Sutton and Barto's worlds that have no map. */
@NullMarked
package gridsweep.world.classic;

import org.jspecify.annotations.NullMarked;
