package gridsweep.solver.mc;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.solver.Model;
import gridsweep.solver.ModelBuilder;
import gridsweep.solver.StateNames;
import gridsweep.solver.mc.tables.QTable;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QTableTest {
  /** The targets are few, so that ties come and go. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 9})
  void theKeptMaximumAndGreedyChoiceAreThoseOfAPlainArray(int actions) {
    ModelBuilder builder = new ModelBuilder(1);
    builder.state();
    for (int a = 0; a < actions; a++) {
      builder.action("a" + a);
      builder.outcome(Model.END, 1, 0);
    }
    QTable q = new QTable(Simulator.of(builder.build(1, StateNames.numbers(1))));
    double[] plain = new double[actions];
    Random random = new Random(actions);
    Dice dice = new Dice(actions);
    for (int i = 0; i < 3_000; i++) {
      int a = random.nextInt(actions);
      plain[a] = -(double) (random.nextInt(5) - 2);
      if (i % 7 == 0) {
        q.guess(0, a, plain[a]);
      } else {
        q.update(0, a, plain[a], 1);
      }
      double max = Arrays.stream(plain).max().orElseThrow();
      long ties = Arrays.stream(plain).filter(each -> each == max).count();
      assertThat(q.max(0) - max).isZero();
      assertThat(plain[q.epsilonGreedy(0, 0, dice)] - max).isZero();
      assertThat(q.probability(0, a, 0)).isEqualTo(plain[a] == max ? 1.0 / ties : 0);
    }
  }
}
