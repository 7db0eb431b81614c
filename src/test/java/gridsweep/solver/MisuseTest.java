package gridsweep.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gridsweep.solver.dp.Algorithm;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.Order;
import gridsweep.solver.dp.Plan;
import gridsweep.solver.dp.QIteration;
import gridsweep.solver.dp.Solution;
import gridsweep.solver.dp.Sweeper;
import gridsweep.solver.mc.Behaviour;
import gridsweep.solver.mc.Control;
import gridsweep.solver.mc.Learner;
import gridsweep.solver.mc.MonteCarlo;
import gridsweep.solver.mc.Settings;
import gridsweep.solver.mc.Simulator;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** A caller's usual mistakes get an exception, never a wrong number. */
class MisuseTest {
  private final Model model =
      Model.builder().add("a", "on", "b", 1, 4).end("a", "quit", 1, 9).end("b", "on", 1, 2).build();

  @Test
  void policyForAnotherModelIsRefused() {
    Policy other = Policy.uniform(Model.builder().end("a", "x", 1, 1).end("b", "x", 1, 1).build());
    Plan plan = Plan.of(Algorithm.EVALUATION, Order.IN_PLACE).withPolicy(other);
    List<ThrowingCallable> uses =
        List.of(
            () -> DynamicProgramming.evaluate(model, other),
            () -> Sweeper.start(model, plan),
            () -> MonteCarlo.estimate(model, other),
            () -> Behaviour.of(model, other));

    for (ThrowingCallable use : uses) {
      assertThatThrownBy(use)
          .isInstanceOf(InvalidModelException.class)
          .hasMessageContaining("another model")
          .hasMessageContaining("state a");
    }
  }

  @Test
  void policyCarriesOverToOtherRewards() {
    Model richer =
        Model.builder().end("a", "on", 1, 10).end("a", "quit", 1, 20).end("b", "on", 1, 2).build();

    assertThat(DynamicProgramming.evaluate(richer, Policy.uniform(model)).value("a"))
        .isCloseTo(15, within(1e-6));
  }

  @Test
  void missingActionHasNoValue() {
    List<ActionValues> tables =
        List.of(
            DynamicProgramming.solve(model),
            QIteration.start(model, Order.IN_PLACE, 0),
            Control.start(Simulator.of(model), Learner.SARSA, Settings.DEFAULT));

    for (ActionValues table : tables) {
      assertThatThrownBy(() -> table.q(0, 2)).isInstanceOf(IndexOutOfBoundsException.class);
    }
  }

  @Test
  void unknownStateIsNamed() {
    Solution solution = DynamicProgramming.solve(model);

    assertThatThrownBy(() -> solution.value("c")).hasMessage("there is no state c");
  }

  @Test
  void builderCannotChangeItsModel() {
    ModelBuilder builder = new ModelBuilder(1).state();
    builder.build(1, StateNames.numbers(1));

    assertThatThrownBy(() -> builder.action("late")).isInstanceOf(IllegalStateException.class);
  }
}
