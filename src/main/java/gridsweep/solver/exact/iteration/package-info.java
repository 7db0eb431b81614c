/**
 * Methods that bring values closer to the optimal ones, and the measures of how close they are.
 * {@link AutoMethod} chooses among them.
 */
@NullMarked
package gridsweep.solver.exact.iteration;

import org.jspecify.annotations.NullMarked;
