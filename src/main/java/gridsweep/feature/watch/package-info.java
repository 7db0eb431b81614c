/** Follows the trace of a learner's own program in the lab. */
@NullMarked
package gridsweep.feature.watch;

import org.jspecify.annotations.NullMarked;
