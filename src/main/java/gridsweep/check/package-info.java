/** Checks a learner's file: decides which of its tables count, and has them graded. */
@NullMarked
package gridsweep.check;

import org.jspecify.annotations.NullMarked;
