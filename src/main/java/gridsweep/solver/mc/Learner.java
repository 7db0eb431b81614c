package gridsweep.solver.mc;

import gridsweep.solver.modelbased.CertaintyEquivalence;
import gridsweep.solver.td.DoubleQLearning;
import gridsweep.solver.td.DynaQ;
import gridsweep.solver.td.ExpectedSarsa;
import gridsweep.solver.td.QLearning;
import gridsweep.solver.td.Sarsa;
import gridsweep.solver.td.TdControl;
import java.util.function.Function;

/**
 * A way to learn a good policy from episodes. To add one, extend {@link TdControl} or {@link
 * ReturnControl}, and pass its constructor here.
 *
 * @param label the name that users type, such as {@code q-learning}
 * @param factory makes the method's solver
 */
public record Learner(String label, Function<ControlProblem, Control> factory) {
  /** On-policy first-visit Monte Carlo control: {@link McControl}. */
  public static final Learner MC_CONTROL = new Learner("mc-control", McControl::new);

  /** Monte Carlo control from random starts: {@link ExploringStarts}. */
  public static final Learner EXPLORING_STARTS =
      new Learner("exploring-starts", ExploringStarts::new);

  /** Monte Carlo control by weighted importance sampling: {@link OffPolicyMc}. */
  public static final Learner OFF_POLICY = new Learner("off-policy", OffPolicyMc::new);

  /** On-policy temporal-difference control: {@link Sarsa}. */
  public static final Learner SARSA = new Learner("sarsa", Sarsa::new);

  /** Off-policy temporal-difference control: {@link QLearning}. */
  public static final Learner Q_LEARNING = new Learner("q-learning", QLearning::new);

  /** SARSA with the mean over the next action: {@link ExpectedSarsa}. */
  public static final Learner EXPECTED_SARSA = new Learner("expected-sarsa", ExpectedSarsa::new);

  /** Q-learning without its maximisation bias: {@link DoubleQLearning}. */
  public static final Learner DOUBLE_Q_LEARNING =
      new Learner("double-q-learning", DoubleQLearning::new);

  /** Q-learning that replays remembered moves: {@link DynaQ}. */
  public static final Learner DYNA_Q = new Learner("dyna-q", DynaQ::new);

  /** Planning with a counted model, the default: {@link CertaintyEquivalence}. */
  public static final Learner CERTAINTY_EQUIVALENCE =
      new Learner("certainty-equivalence", CertaintyEquivalence::new);

  @Override
  public String toString() {
    return label;
  }
}
