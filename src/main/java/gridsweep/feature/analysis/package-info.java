/** Exact answers to study: beside the run, round by round, and along a parameter. */
@NullMarked
package gridsweep.feature.analysis;

import org.jspecify.annotations.NullMarked;
