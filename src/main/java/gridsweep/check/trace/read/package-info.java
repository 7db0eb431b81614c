/** Reads a trace, and keeps the learner's table as it was before each line. */
@NullMarked
package gridsweep.check.trace.read;

import org.jspecify.annotations.NullMarked;
