/** Where a world's states are placed for drawing and for the cursor. */
@NullMarked
package gridsweep.world.board;

import org.jspecify.annotations.NullMarked;
