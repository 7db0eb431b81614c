/** The screens, and the loop of one user's run. */
@NullMarked
package gridsweep.app;

import org.jspecify.annotations.NullMarked;
