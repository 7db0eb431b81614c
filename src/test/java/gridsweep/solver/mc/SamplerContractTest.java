package gridsweep.solver.mc;

import gridsweep.lab.methods.Methods;
import gridsweep.solver.Model;
import gridsweep.solver.RandomModels;
import gridsweep.solver.SolverContractTest;
import java.util.ArrayList;
import java.util.List;

class SamplerContractTest extends SolverContractTest {
  @Override
  protected List<Sampler> solvers(Model model, long seed) {
    // A short limit, so that cut episodes are stepped and copied too.
    Settings settings = Settings.DEFAULT.withSeed(seed).withMaxSteps(6).withHistograms();
    Simulator simulator = Simulator.of(model);
    List<Sampler> samplers = new ArrayList<>();
    for (Estimator estimator : AllEstimators.ALL) {
      samplers.add(Prediction.start(model, RandomModels.policy(model, seed), estimator, settings));
      samplers.add(Prediction.start(simulator, Behaviour.random(simulator), estimator, settings));
    }
    for (Learner learner : Methods.learners()) {
      samplers.add(Control.start(simulator, learner, settings));
    }
    return samplers;
  }
}
