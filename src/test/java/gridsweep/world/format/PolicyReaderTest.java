package gridsweep.world.format;

import static gridsweep.world.Samples.open;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gridsweep.io.BadInputException;
import gridsweep.solver.Policy;
import gridsweep.world.Samples;
import gridsweep.world.World;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolicyReaderTest {
  private static final World WORLD = open("a.toml", "map = 'S.Gx'\ntiles.x.exit = 1");

  private static Policy read(String text) {
    return Samples.policy(WORLD, new Samples().with("p.csv", text.replace('~', '\n')), "p.csv");
  }

  @Test
  void readsWhatSolveWrites() {
    Policy policy = read("state,value,action~\"0,0\",0.99,Right~\"0,1\",1,↓~\"0,2\",0,~");
    assertThat(
            List.of(policy.probability(0, 1), policy.probability(1, 2), policy.probability(3, 0)))
        .containsOnly(1.0);
  }

  @Test
  void readsAMixedPolicy() {
    Policy policy = read("State;Action;Probability~0,0;up;0,25~0,0;left;0,75~0,1;up;1");
    assertThat(List.of(policy.probability(0, 0), policy.probability(0, 3)))
        .containsExactly(0.25, 0.75);
  }

  @Test
  void knowsTheRandomAndTheOptimalPolicy() {
    assertThat(Samples.policy(WORLD, new Samples(), "random").probability(0, 1)).isEqualTo(0.25);
    assertThat(Samples.policy(WORLD, new Samples(), "optimal").probability(0, 1)).isEqualTo(1);
    assertThatThrownBy(() -> Samples.policy(WORLD, new Samples(), "optmal"))
        .hasMessageContaining("\"optimal\"?");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      state;action~0,0;up| there is no action for state 0,1
      state;action~0,0;rihgt| line 2: state 0,0: unknown action "rihgt"; did you mean "right"?
      state;action~0,9;up| line 2: unknown state "0,9"
      state;action~0,0;up~0,0;down| line 3: state 0,0 has a second action
      state;action;probability~0,0;up;0.5~0,1;up;1| state 0,0: the probabilities sum to 0.5
      """)
  void faultsNameTheirPlace(String text, String message) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }
}
