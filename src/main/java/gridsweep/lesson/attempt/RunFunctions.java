package gridsweep.lesson.attempt;

import gridsweep.formula.FormulaException;
import gridsweep.formula.FunctionTable;
import gridsweep.lab.Lab;
import gridsweep.lab.experiment.Accuracy;
import gridsweep.solver.dp.Solution;
import gridsweep.solver.dp.Sweeper;
import java.util.List;
import java.util.stream.IntStream;

/** The functions for the algorithm at work: its table, its arrows and what it has spent. */
record RunFunctions(Lab lab, WorldFunctions world) {
  void addTo(FunctionTable functions) {
    functions
        .add("v(s)", call -> lab.experiment().solver().value(world.state(call)))
        .add(
            "q(s, a)",
            call -> lab.experiment().run().actionValues().q(world.state(call), world.action(call)))
        .add("backup(s)", call -> sweeper().explain(world.state(call)).after())
        .add(
            "greedy(s)",
            call -> world.actions(world.state(call), accuracy().greedy(world.state(call))))
        .add(
            "arrows(s)",
            call -> world.actions(world.state(call), accuracy().arrows(world.state(call))))
        .add("arrowRoute", call -> arrowRoute())
        .add("wrongArrows", call -> wrongArrows())
        .add("error", call -> accuracy().error())
        .add("next", call -> world.name(lab.experiment().run().nextState()))
        .add("sweeps", call -> lab.experiment().rounds())
        .add("backups", call -> lab.experiment().work().backups())
        .add("lookups", call -> lab.experiment().work().lookups())
        .add("updates(s)", call -> lab.experiment().updates(world.state(call)))
        .add("improvements", call -> sweeper().improvements());
  }

  private Accuracy accuracy() {
    return new Accuracy(lab.experiment());
  }

  private Sweeper sweeper() {
    if (lab.experiment().solver() instanceof Sweeper sweeper) {
      return sweeper;
    }
    throw new FormulaException("that needs an algorithm that sweeps");
  }

  private List<String> arrowRoute() {
    Accuracy accuracy = accuracy();
    return world.route(state -> IntStream.of(accuracy.policy(state)).findFirst().orElse(-1));
  }

  private List<String> wrongArrows() {
    Accuracy accuracy = accuracy();
    Solution optimum = world.optimum();
    return IntStream.range(0, world.model().states())
        .filter(state -> !accuracy.optimal(state, optimum))
        .mapToObj(world::name)
        .toList();
  }
}
