/** The averages of returns behind Monte Carlo prediction, with their intervals. */
@NullMarked
package gridsweep.solver.mc.returns;

import org.jspecify.annotations.NullMarked;
