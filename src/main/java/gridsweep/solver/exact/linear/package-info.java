/** Systems of linear equations. */
@NullMarked
package gridsweep.solver.exact.linear;

import org.jspecify.annotations.NullMarked;
