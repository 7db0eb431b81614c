package gridsweep.solver.dp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gridsweep.solver.Model;
import gridsweep.solver.NoAnswerException;
import gridsweep.solver.RandomModels;
import gridsweep.world.World;
import gridsweep.world.Worlds;
import gridsweep.world.grid.Level;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MoreMethodsTest {
  private static final Model LAKE = Worlds.builtIn("frozen-lake").model();

  @Property(tries = 300, seed = "5")
  void answersAgreeWithTheFrontDoorAndTheirActionsEarnThem(
      @ForAll long seed, @ForAll boolean nasty, @ForAll Order order) {
    Model model = (nasty ? RandomModels.nasty(seed) : RandomModels.discounted(seed)).withStart(0);
    Solution truth;
    try {
      truth = DynamicProgramming.solve(model, Options.DEFAULT.withTolerance(1e-9));
    } catch (NoAnswerException e) {
      assertThatThrownBy(() -> QIteration.solve(model, order, seed, Options.DEFAULT))
          .isInstanceOf(NoAnswerException.class);
      assertThatThrownBy(() -> RealTimeDp.solve(model, seed, Options.DEFAULT))
          .isInstanceOf(NoAnswerException.class);
      return;
    }
    assertRight(QIteration.solve(model, order, seed, Options.DEFAULT), truth);
    assertRight(RealTimeDp.solve(model, seed, Options.DEFAULT), truth);
    assertRight(FittedIteration.solve(model, Options.DEFAULT), truth);
  }

  private static void assertRight(Solution answer, Solution truth) {
    assertThat(answer.converged()).as(answer.method()).isTrue();
    assertThat(answer.value(0)).isNotNaN();
    Solution earned = DynamicProgramming.evaluate(truth.model(), answer.policy());
    for (int s = 0; s < truth.model().states(); s++) {
      if (!Double.isNaN(answer.value(s))) {
        assertThat(answer.value(s))
            .as(answer.method())
            .isCloseTo(truth.value(s), within(answer.errorBound() + 1e-9));
        assertThat(earned.value(s)).as(answer.method()).isCloseTo(truth.value(s), within(1e-5));
      }
    }
  }

  @Test
  void synchronousQTablesAreThoseOfValueIterationAtFourTimesTheBackups() {
    Options sweeps = Options.DEFAULT.withSweeps(9);
    Solution onQ = QIteration.solve(LAKE, Order.SYNCHRONOUS, 0, sweeps);
    Solution onV = DynamicProgramming.solve(LAKE, sweeps);
    assertThat(onQ.values()).isEqualTo(onV.values());
    assertThat(onQ.work().backups()).isEqualTo(4 * onV.work().backups());
    assertThat(onQ.work().lookups()).isEqualTo(onV.work().lookups());
  }

  @Test
  void iterationOnQGoesOnFromAGivenTable() {
    QIteration earlier = QIteration.start(LAKE, Order.IN_PLACE, 0);
    earlier.advance(Long.MAX_VALUE, 5);
    QIteration resumed = QIteration.start(LAKE, Order.IN_PLACE, 0, earlier);
    earlier.advance(Long.MAX_VALUE, 1);
    resumed.advance(Long.MAX_VALUE, 1);
    assertThat(resumed.values()).isEqualTo(earlier.values());
  }

  @ParameterizedTest
  @EnumSource
  void theInspectorForetellsTheNextQBackup(Order order) {
    QIteration solver = QIteration.start(LAKE, order, 1);
    for (int i = 0; i < 300; i++) {
      int state = solver.nextState();
      int action = solver.nextAction();
      double foretold = solver.explain(state).choices().get(action).q();
      solver.advance(1, 1);
      assertThat(solver.q(state, action)).isEqualTo(foretold);
    }
  }

  @Test
  void realTimeDpLeavesMostOfAFarFlungWorldAlone() {
    String hall =
        "gamma = 1\nstep_reward = -1\nmap = '" + ".".repeat(199) + "T'\ntiles.T.terminal = true";
    Model room = World.of("hall", Level.parse(hall, "hall")).model();
    Model model = room.withStart(room.state("0,196"));
    RealTimeDp solver = RealTimeDp.start(model, 1);
    assertThat(RealTimeBounds.lower(solver, 1e-6).value(model.start(0))).isLessThan(-3);
    solver.advance(100_000, Long.MAX_VALUE);
    assertThat(solver.finished()).isTrue();
    assertThat(solver.trial().length()).isEqualTo(3);
    assertThat(solver.untouchedStates()).isGreaterThan(model.states() / 2);
    assertThat(RealTimeBounds.lower(solver, 1e-6).value(model.start(0))).isEqualTo(-3);

    Solution answer = RealTimeDp.solve(model, 1, Options.DEFAULT);
    assertThat(answer.value(model.start(0))).isEqualTo(-3);
    assertThat(answer.value(0)).isNaN();
    assertThat(answer.notes()).singleElement().asString().contains("holds for 4 of 200 states");
  }

  @Property(tries = 100, seed = "6")
  void realTimeBoundsEncloseTheTrueValues(@ForAll long seed) {
    Model model = RandomModels.episodic(seed, seed % 2 == 0 ? 1 : 0.9).withStart(0);
    Solution truth = DynamicProgramming.solve(model);
    RealTimeDp solver = RealTimeDp.start(model, seed);
    solver.advance(200, Long.MAX_VALUE);
    Solution lower = RealTimeBounds.lower(solver, 1e-6);
    for (int s = 0; s < model.states(); s++) {
      assertThat(truth.value(s)).isBetween(lower.value(s) - 2e-6, solver.value(s) + 2e-6);
    }
  }
}
