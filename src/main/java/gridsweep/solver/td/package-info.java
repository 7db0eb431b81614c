/** Temporal-difference methods, which learn after every move from their own estimates. */
@NullMarked
package gridsweep.solver.td;

import org.jspecify.annotations.NullMarked;
