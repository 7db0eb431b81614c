/** The event loop, the stack of screens, and the widgets that all screens share. */
@NullMarked
package gridsweep.app;

import org.jspecify.annotations.NullMarked;
