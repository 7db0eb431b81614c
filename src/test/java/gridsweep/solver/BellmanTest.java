package gridsweep.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BellmanTest {
  private static final int STATES = 24;

  @Test
  void everyLayoutGivesTheSumOfTheDefinition() {
    for (int seed = 0; seed < 120; seed++) {
      Random random = new Random(seed);
      Model model =
          model(random, seed % 2 == 0 ? 4 : STATES, seed % 3 == 0 ? 1 : seed % 3 == 1 ? 7 : 30);
      double[] values = random.doubles(STATES + 1, -5, 5).toArray();
      values[STATES] = 0;
      if (seed % 5 == 0) {
        values[random.nextInt(STATES)] = Double.NEGATIVE_INFINITY;
      }
      for (int s = 0; s < STATES; s++) {
        check(model, values, s);
      }
    }
  }

  private static void check(Model model, double[] values, int s) {
    FlatRows rows = FlatRows.of(model);
    double max = Double.NEGATIVE_INFINITY;
    for (int a = 0; a < model.actions(s); a++) {
      double sum = 0;
      for (int o = 0; o < model.outcomes(s, a); o++) {
        int next = model.next(s, a, o);
        double ahead = next == Model.END ? 0 : values[next];
        sum += model.probability(s, a, o) * (model.reward(s, a, o) + model.gamma() * ahead);
      }
      double q = Bellman.q(model, values, s, a);
      assertThat(q).isCloseTo(sum, within(1e-12));
      assertThat(rows == null ? q : rows.q(values, model.gamma(), model.pair(s, a)))
          .isCloseTo(sum, within(1e-12));
      max = Math.max(max, q);
    }
    double mean = Bellman.value(model, values, Policy.uniform(model), s);
    assertThat(Bellman.maxQ(model, values, s)).isEqualTo(max);
    assertThat(Bellman.meanQ(model, values, s)).isCloseTo(mean, within(1e-12));
    assertThat(FlatRows.of(model, Policy.uniform(model)).q(values, model.gamma(), s))
        .isCloseTo(mean, within(1e-12));
    if (rows != null) {
      assertThat(rows.maxQ(values, model.gamma(), s)).isCloseTo(max, within(1e-12));
    }
  }

  private static Model model(Random random, int successors, int mostOutcomes) {
    ModelBuilder builder = new ModelBuilder(STATES).normalize();
    int lowest = random.nextBoolean() ? Model.END : 0;
    for (int s = 0; s < STATES; s++) {
      builder.state();
      int[] near = random.ints(successors, lowest, STATES).toArray();
      for (int a : IntStream.rangeClosed(0, random.nextInt(15)).toArray()) {
        builder.action("a" + a);
        for (int o = random.nextInt(mostOutcomes); o >= 0; o--) {
          builder.outcome(
              near[random.nextInt(successors)], 0.1 + random.nextDouble(), random.nextInt(3));
        }
      }
    }
    return builder.build(0.9, StateNames.numbers(STATES));
  }
}
