/** A world's states on screen, coloured by value. */
@NullMarked
package gridsweep.view.board;

import org.jspecify.annotations.NullMarked;
