package gridsweep.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

/** What every {@link Solver} promises. Extend it for each family of solvers. */
public abstract class SolverContractTest {
  private static final long NO_LIMIT = Long.MAX_VALUE;

  /** Returns a fresh solver of each kind. Equal arguments must give equal solvers. */
  protected abstract List<? extends Solver> solvers(Model model, long seed);

  /** Returns the model to test on. */
  protected Model model(long seed) {
    return RandomModels.episodic(seed, seed % 2 == 0 ? 1 : 0.9);
  }

  @Test
  protected void singleStepsEqualOneBatch() {
    forTwins(
        (stepped, batch) -> {
          long taken = 0;
          for (int i = 0; i < 150; i++) {
            taken += stepped.advance(1, NO_LIMIT);
          }
          assertThat(batch.advance(150, NO_LIMIT)).isEqualTo(taken).isEqualTo(batch.steps());
          assertThat(taken == 150 || batch.finished()).isTrue();
        });
  }

  @Test
  protected void singleRoundsEqualOneBatch() {
    forTwins(
        (stepped, batch) -> {
          for (int i = 0; i < 7; i++) {
            stepped.advance(NO_LIMIT, 1);
          }
          batch.advance(NO_LIMIT, 7);
          assertThat(batch.rounds() == 7 || batch.finished()).isTrue();
          assertThat(batch.stepsInRound()).isZero();
        });
  }

  @Test
  protected void zeroBudgetDoesNothing() {
    forTwins((asked, untouched) -> assertThat(asked.advance(0, 1) + asked.advance(1, 0)).isZero());
  }

  @Test
  protected void copyGoesOnIdenticallyAndAlone() {
    forTwins(
        (original, twin) -> {
          original.advance(23, NO_LIMIT);
          Solver copy = original.copy();
          copy.advance(100, NO_LIMIT);
          assertThat(original.steps()).isLessThanOrEqualTo(23);
          original.advance(100, NO_LIMIT);
          twin.advance(123, NO_LIMIT);
          assertThat(picture(copy, 2)).isEqualTo(picture(twin, 2));
          assertThat(copy.bytes()).isPositive();
        });
  }

  /** Gives two equal solvers to the action, and checks that they are equal afterwards. */
  private void forTwins(BiConsumer<Solver, Solver> action) {
    for (long seed = 0; seed < 12; seed++) {
      Model model = model(seed);
      List<? extends Solver> first = solvers(model, seed);
      List<? extends Solver> second = solvers(model, seed);
      for (int i = 0; i < first.size(); i++) {
        action.accept(first.get(i), second.get(i));
        assertThat(picture(first.get(i), model.states()))
            .as("solver %d, seed %d", i, seed)
            .isEqualTo(picture(second.get(i), model.states()));
      }
    }
  }

  private static List<Object> picture(Solver solver, int states) {
    List<Object> facts = new ArrayList<>();
    facts.add(List.of(solver.steps(), solver.rounds(), solver.stepsInRound()));
    facts.add(List.of(solver.finished(), solver.work()));
    for (int s = 0; s < states; s++) {
      facts.add(List.of(solver.value(s), solver.updates(s)));
    }
    return facts;
  }
}
