package gridsweep.solver.exact.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.Grids;
import gridsweep.solver.dp.Solution;
import gridsweep.solver.exact.EndComponentReduction;
import gridsweep.solver.exact.iteration.AutoMethod;
import gridsweep.solver.exact.iteration.WorkMeter;
import java.util.Optional;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BracketProofTest {
  private static final String ICE = "gamma = 1\nslip = { left = '1/3', right = '1/3' }\n";

  @Property(tries = 10, seed = "1")
  void boundCoversWhatHighPrecisionFinds(@ForAll long seed, @ForAll boolean spoiled) {
    Model whole = lake(14, seed);
    WorkMeter meter = new WorkMeter(whole, (sweeps, backups, bound) -> {});
    Model model = new EndComponentReduction(whole, meter).model();
    Certificate exact = HighPrecisionProof.prove(model, new double[model.states()], 1e-14, meter);
    assertThat(exact.bound()).isLessThan(1e-14);
    double[] truth = exact.values();
    double[] values = truth.clone();
    for (int s = 0; spoiled && s < values.length; s++) {
      values[s] *= seed % 2 == 0 ? 1.001 : 0.999;
    }

    double bound = new BracketProof(model, values, 3, meter).prove(1e-6, Optional.empty()).bound();
    assertThat(values).containsExactly(truth, within(Math.min(1, bound + 1e-14)));
    assertThat(spoiled || bound < 1e-6).as("true values get a tight bound").isTrue();
  }

  @Test
  void largeLakeIsProvedAndItsPolicyEarnsTheValues() {
    Model lake = lake(76, 1);

    Solution best = DynamicProgramming.solve(lake);

    assertThat(best.converged()).isTrue();
    assertThat(best.method()).isEqualTo(AutoMethod.ELIMINATION);
    Policy policy = best.policy();
    assertThat(DynamicProgramming.evaluateExactly(lake, policy).values())
        .containsExactly(best.values(), within(1e-6));
  }

  private static Model lake(int size, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    StringBuilder map = new StringBuilder();
    for (int cell = 1; cell < size * size; cell++) {
      map.append(random.nextInt(12) == 0 ? 'H' : 'F').append(cell % size == 0 ? "\n" : "");
    }
    return Grids.of(map + "G", ICE);
  }
}
