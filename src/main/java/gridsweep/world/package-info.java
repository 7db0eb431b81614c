/** Level files, imported tables and the classic worlds, and where their states sit on a board. */
@NullMarked
package gridsweep.world;

import org.jspecify.annotations.NullMarked;
