/** The update rules, right and wrong, that a learner's program may be following. */
@NullMarked
package gridsweep.check.trace.rule;

import org.jspecify.annotations.NullMarked;
