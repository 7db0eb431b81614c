/** Drawing text into rectangles of a screen or a picture. */
@NullMarked
package gridsweep.view.canvas;

import org.jspecify.annotations.NullMarked;
