/** Methods that learn a model from their own episodes, and plan with it. */
@NullMarked
package gridsweep.solver.modelbased;

import org.jspecify.annotations.NullMarked;
