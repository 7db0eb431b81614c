/** The tables of estimates that learners update. */
@NullMarked
package gridsweep.solver.mc.tables;

import org.jspecify.annotations.NullMarked;
