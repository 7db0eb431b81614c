/** Learning from sampled episodes alone: start at {@link gridsweep.solver.mc.MonteCarlo}. */
@NullMarked
package gridsweep.solver.mc;

import org.jspecify.annotations.NullMarked;
