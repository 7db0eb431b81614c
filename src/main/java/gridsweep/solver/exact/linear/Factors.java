package gridsweep.solver.exact.linear;

/** Room for the LU factors of one policy's matrix after another. */
interface Factors {
  /** Factors a matrix in place of the last one. Tells whether every pivot can be left. */
  boolean factor(PolicyMatrix chain);

  /** Returns the values of the factored matrix when it pays these rewards. */
  double[] solve(PolicyMatrix chain, double[] rewards);

  /** Returns the work of a factoring. */
  long operations();
}
