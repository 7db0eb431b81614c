/** How one user's work runs: in time slices, at a pace, or in the background. */
@NullMarked
package gridsweep.lab.runtime;

import org.jspecify.annotations.NullMarked;
