/** Episodes, and how they are drawn from a model. */
@NullMarked
package gridsweep.solver.mc.sampling;

import org.jspecify.annotations.NullMarked;
