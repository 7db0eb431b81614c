/**
 * Dynamic programming, Monte Carlo and temporal-difference learning on finite Markov decision
 * processes. The packages under {@code gridsweep.solver.exact} are internal.
 */
module gridsweep.solver {
  requires static org.jspecify;

  exports gridsweep.solver;
  exports gridsweep.solver.dp;
  exports gridsweep.solver.mc;
  exports gridsweep.solver.mc.returns;
  exports gridsweep.solver.mc.sampling;
  exports gridsweep.solver.mc.tables;
  exports gridsweep.solver.modelbased;
  exports gridsweep.solver.td;
}
