/** Colours and text styles for each kind of terminal. */
@NullMarked
package gridsweep.view.theme;

import org.jspecify.annotations.NullMarked;
