/** Checks the trace of a learner's own program, line by line. */
@NullMarked
package gridsweep.check.trace;

import org.jspecify.annotations.NullMarked;
