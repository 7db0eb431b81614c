package gridsweep.solver.dp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import java.util.Optional;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BracketTest {
  private static final String ICE = "gamma = 1\nslip = { left = '1/3', right = '1/3' }\n";

  @Property(tries = 10, seed = "1")
  void boundCoversWhatWideNumbersFind(@ForAll long seed, @ForAll boolean spoiled) {
    Model whole = lake(14, seed);
    Effort effort = new Effort(whole, progress -> {});
    Model model = new Reduction(whole, effort).model();
    WideIteration wide = new WideIteration(model, new double[model.states()]);
    assertThat(wide.prove(1e-14, new Residual(0, 0), effort)).isPresent();
    double[] truth = wide.values();
    double[] values = truth.clone();
    for (int s = 0; spoiled && s < values.length; s++) {
      values[s] *= seed % 2 == 0 ? 1.001 : 0.999;
    }

    Optional<Certificate> proof = new Bracket(model, values, 3, effort).prove(1e-6);

    double bound = proof.map(Certificate::bound).orElse(Double.POSITIVE_INFINITY);
    assertThat(values).containsExactly(truth, within(Math.min(1, bound + 1e-14)));
    assertThat(spoiled || bound < 1e-6).as("true values get a tight bound").isTrue();
  }

  @Test
  void largeLakeIsProvedAndItsPolicyEarnsTheValues() {
    Model lake = lake(76, 1);

    Solution best = DynamicProgramming.solve(lake);

    assertThat(best.converged()).isTrue();
    assertThat(best.method()).isEqualTo(Auto.ELIMINATION);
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
