/** The device: keys in and frames out, over a local tty or any other link to a terminal. */
@NullMarked
package gridsweep.terminal;

import org.jspecify.annotations.NullMarked;
