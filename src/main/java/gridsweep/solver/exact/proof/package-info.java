/** Proofs that values are within an error bound. {@link ProofSearch} tries the cheapest first. */
@NullMarked
package gridsweep.solver.exact.proof;

import org.jspecify.annotations.NullMarked;
