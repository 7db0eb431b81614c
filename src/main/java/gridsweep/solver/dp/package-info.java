/** Dynamic programming: the textbook's sweeps, and solvers that prove their answers. */
@NullMarked
package gridsweep.solver.dp;

import org.jspecify.annotations.NullMarked;
