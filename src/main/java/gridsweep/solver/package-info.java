/** Markov decision processes, and what every algorithm on them shares. */
@NullMarked
package gridsweep.solver;

import org.jspecify.annotations.NullMarked;
