package gridsweep.solver.exact.linear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.ModelBuilder;
import gridsweep.solver.StateNames;
import gridsweep.solver.exact.linear.PolicyEquations.Factoring;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PolicyEquationsTest {
  @Property(tries = 60, seed = "1")
  void valuesSatisfyTheEquationsOfOnePolicyAfterAnother(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Model model = model(1 + random.nextInt(400), random);
    PolicyEquations equations = new PolicyEquations(model);
    for (int round = 0; round < 3; round++) {
      int[] actions = random.ints(model.states(), 0, 2).toArray();
      assertThat(equations.factor(actions, Long.MAX_VALUE)).isEqualTo(Factoring.DONE);
      double[] values = equations.values();
      for (int s = 0; s < values.length; s++) {
        double backedUp = model.terminal(s) ? 0 : Bellman.q(model, values, s, actions[s]);
        assertThat(values[s]).isCloseTo(backedUp, within(1e-11));
      }
      int state = random.nextInt(values.length);
      actions[state] = 1 - actions[state];
      if (!model.terminal(state) && equations.switchAction(values, state, actions[state])) {
        equations.factor(actions, Long.MAX_VALUE);
        assertThat(values).containsExactly(equations.values(), within(1e-9));
      }
    }
  }

  @Property(tries = 12, seed = "1")
  void valuesSatisfyTheEquationsOfAMesh(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    int width = random.nextInt(8, 60);
    int states = width * (3000 / width);
    int shortCuts = random.nextBoolean() ? 0 : random.nextInt(30);
    ModelBuilder mesh = new ModelBuilder(states).normalize();
    for (int s = 0; s < states; s++) {
      mesh.state().action("walk").outcome(s, 0.1, 1);
      // The lower half cannot be reached from the upper one, so there are two components.
      int end = s < states / 2 ? states / 2 : states;
      int far = random.nextInt(states) < shortCuts ? random.nextInt(end) : s;
      for (int next : new int[] {s - width, s + width, s - 1, s + 1, far}) {
        if (next >= 0 && next < end && random.nextInt(10) > 0) {
          mesh.outcome(next, random.nextDouble(0.1, 1), random.nextDouble(-1, 1));
        }
      }
    }
    Model model = mesh.build(0.99, StateNames.numbers(states));
    PolicyEquations equations = new PolicyEquations(model);

    assertThat(equations.factor(new int[states], Long.MAX_VALUE)).isEqualTo(Factoring.DONE);

    double[] values = equations.values();
    for (int s = 0; s < states; s++) {
      assertThat(values[s]).isCloseTo(Bellman.q(model, values, s, 0), within(1e-11));
    }
  }

  @Test
  void loopThatIsHardlyEverLeftLosesNoDigits() {
    ModelBuilder loop = new ModelBuilder(2);
    loop.state().action("on").outcome(1, 1, 1);
    loop.state().action("on").outcome(0, 1, 0).outcome(Model.END, 1e-30, 0);
    PolicyEquations equations = new PolicyEquations(loop.build(1, StateNames.numbers(2)));

    equations.factor(new int[2], Long.MAX_VALUE);

    assertThat(equations.values()[0]).isCloseTo(1e30, within(1e15));
  }

  @Test
  void policyThatNeverEndsIsSingular() {
    ModelBuilder loop = new ModelBuilder(2);
    loop.state().action("on").outcome(1, 1, -1).action("stay").outcome(0, 1, -1);
    loop.state().action("on").outcome(0, 1, -1);
    PolicyEquations equations = new PolicyEquations(loop.build(1, StateNames.numbers(2)));

    assertThat(equations.factor(new int[] {0, 0}, Long.MAX_VALUE)).isEqualTo(Factoring.SINGULAR);
    assertThat(equations.factor(new int[] {1, 0}, Long.MAX_VALUE)).isEqualTo(Factoring.SINGULAR);
  }

  /** Moves are near or far, some go to a hub, and the two actions may share their next states. */
  private static Model model(int states, SplittableRandom random) {
    int reach = 1 + random.nextInt(random.nextBoolean() ? 4 : states);
    int outcomes = 1 + random.nextInt(5);
    boolean hub = random.nextBoolean();
    boolean alike = random.nextBoolean();
    ModelBuilder model = new ModelBuilder(states).normalize();
    for (int s = 0; s < states; s++) {
      model.state();
      int[] moves = random.ints(2L * outcomes, -reach, reach + 1).toArray();
      for (int a = random.nextInt(30) == 0 ? 2 : 0; a < 2; a++) {
        model.action("a" + a).outcome(0, hub ? 0.5 : 0, 0);
        for (int o = 0; o < outcomes; o++) {
          int next = Math.floorMod(s + moves[alike ? o : a * outcomes + o], states);
          model.outcome(next, random.nextDouble(0.1, 1), random.nextDouble(-1, 1));
        }
      }
    }
    return model.build(0.99, StateNames.numbers(states));
  }
}
