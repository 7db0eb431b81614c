/** The structure of a model: which states lead to which, whatever the probabilities. */
@NullMarked
package gridsweep.solver.exact.graph;

import org.jspecify.annotations.NullMarked;
