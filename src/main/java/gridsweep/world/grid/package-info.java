/** Gridworlds: a level, its file, and the model that it compiles to. */
@NullMarked
package gridsweep.world.grid;

import org.jspecify.annotations.NullMarked;
