/** Compares a learner's values or policy with the right ones, and reproduces likely mistakes. */
@NullMarked
package gridsweep.check;

import org.jspecify.annotations.NullMarked;
