/** Reads keys from a terminal and sends frames to it, locally or over any other connection. */
@NullMarked
package gridsweep.terminal;

import org.jspecify.annotations.NullMarked;
