package gridsweep.check.trace.rule;

import gridsweep.check.trace.read.Precision;
import gridsweep.check.trace.read.Replay;
import gridsweep.check.trace.read.TraceLine;
import gridsweep.check.trace.read.TraceLine.LineKind;
import gridsweep.check.trace.rule.StepSchedule.Shape;
import gridsweep.check.trace.rule.UpdateRule.Parts;
import gridsweep.io.BadInputException;
import gridsweep.solver.ActionValues;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every rule that may have written a trace: each method, in each usual manner, with each slip. */
public final class Candidates {
  private static final List<UpdateSlip> SAMPLE_SLIPS =
      List.of(
          UpdateSlip.GAMMA_ON_REWARD,
          UpdateSlip.GAMMA_ON_REWARD_ONLY,
          UpdateSlip.GAMMA_TWICE,
          UpdateSlip.GAMMA_MISSING,
          UpdateSlip.NO_REWARD,
          UpdateSlip.NO_FUTURE,
          UpdateSlip.LAST_REWARD_LOST,
          UpdateSlip.OLD_NOT_SUBTRACTED,
          UpdateSlip.ASSIGNED_STEP,
          UpdateSlip.WRONG_SIGN,
          UpdateSlip.WHOLE_NUMBERS);
  private static final List<UpdateSlip> TD_SLIPS =
      List.of(
          UpdateSlip.OWN_STATE,
          UpdateSlip.OWN_STATE_ALWAYS,
          UpdateSlip.DONE_IGNORED,
          UpdateSlip.MEAN_FOR_MAX,
          UpdateSlip.MIN_FOR_MAX,
          UpdateSlip.ARGMAX_FOR_MAX,
          UpdateSlip.MAX_FROM_ZERO,
          UpdateSlip.MAX_FOR_POLICY,
          UpdateSlip.SAME_ACTION,
          UpdateSlip.OTHER_NEXT_ACTION,
          UpdateSlip.OLD_OUTSIDE_ALPHA,
          UpdateSlip.OTHER_ALPHA,
          UpdateSlip.ALIASED_ROWS);
  private static final List<UpdateSlip> RETURN_SLIPS =
      List.of(
          UpdateSlip.LAST_VISIT,
          UpdateSlip.EVERY_VISIT,
          UpdateSlip.FIRST_VISIT,
          UpdateSlip.DISCOUNT_FROM_START,
          UpdateSlip.FORWARD_RETURN,
          UpdateSlip.WHOLE_RETURN,
          UpdateSlip.OWN_REWARD_MISSED,
          UpdateSlip.RETURN_NOT_RESET,
          UpdateSlip.LATEST_RETURN,
          UpdateSlip.ASSIGNED_SUM,
          UpdateSlip.SUM_OF_RETURNS,
          UpdateSlip.COUNT_OF_EPISODES,
          UpdateSlip.COUNT_FROM_ONE);

  /** The Monte Carlo slips that are tried only with a known step size. */
  private static final List<UpdateSlip> AVERAGING_SLIPS =
      List.of(
          UpdateSlip.OLD_NOT_SUBTRACTED,
          UpdateSlip.ASSIGNED_STEP,
          UpdateSlip.WRONG_SIGN,
          UpdateSlip.LATEST_RETURN,
          UpdateSlip.ASSIGNED_SUM,
          UpdateSlip.SUM_OF_RETURNS,
          UpdateSlip.COUNT_OF_EPISODES,
          UpdateSlip.COUNT_FROM_ONE);

  private static final double[] USUAL_GAMMAS = {0.5, 0.8, 0.9, 0.95, 0.98, 0.99, 0.999};
  private static final double[] USUAL_ALPHAS = {
    0.1, 0.5, 0.01, 0.02, 0.05, 0.15, 0.2, 0.25, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9
  };
  private static final double[] USUAL_EPSILONS = {0.1, 0.01, 0.05, 0.15, 0.2, 0.25, 0.3, 0.5, 1};

  /** How many more misses than twice the best rule's a sound rule may have, and still be tried. */
  private static final int MARGIN = 50;

  private static final int EARLY_CHANGES = 2;
  private static final int ENOUGH_CHANGES = 20;

  private final Replay replay;
  private final Precision precision;
  private final MoveLog moves;
  private final EpisodeVisits episode = new EpisodeVisits();
  private final TraceLine first;
  private final @Nullable Policy policy;
  private final List<UpdateRule> rules = new ArrayList<>();
  private boolean allZero;
  private long changes;
  private long lastEarlyLine;

  /**
   * Lists the rules that could write a trace's first line, and evaluate a policy if one is given.
   */
  public Candidates(Replay replay, Precision precision, TraceLine first, @Nullable Policy policy) {
    this.replay = replay;
    this.precision = precision;
    this.first = first;
    this.policy = policy;
    moves = new MoveLog(replay);
    allZero = first.kind() == LineKind.UPDATE && replay.startsAtZero();
    for (TraceMethod method : methods()) {
      add(method, UpdateSlip.NONE, replay.model().gamma());
      slips(method).forEach(slip -> add(method, slip, replay.model().gamma()));
      DoubleStream.of(USUAL_GAMMAS).forEach(gamma -> add(method, UpdateSlip.OTHER_GAMMA, gamma));
    }
    if (first.kind() != LineKind.UPDATE) {
      TraceMethod method = rules.get(0).method();
      rules.add(new AliasedTables(parts(method, UpdateSlip.ALIASED_LINES, 0)));
      if (replay.actionValues()) {
        rules.add(new AliasedTables(parts(method, UpdateSlip.ALIASED_ROWS, 0)));
      }
    }
  }

  /** Tests a line with every rule that is still in the running, and drops those that fall out. */
  public void test(TraceLine line, @Nullable TraceLine following) {
    moves.before(line, following);
    // Sparse rewards leave a table at zero for long, where every rule gives the same.
    allZero &= line.kind() == LineKind.UPDATE && line.entry() == 0 && line.moves()[0].reward() == 0;
    if (line.kind() == LineKind.EPISODE) {
      episode.read(line, replay, precision);
    } else if (line.kind() == LineKind.SWEEP) {
      replay.observe(line);
    }
    if (!allZero && line.kind() != LineKind.INITIAL) {
      if (line.kind() != LineKind.UPDATE
          || line.entry() != replay.table()[replay.entry(line.moves()[0])]) {
        lastEarlyLine = ++changes <= EARLY_CHANGES ? line.number() : lastEarlyLine;
      }
      long fewest = Long.MAX_VALUE;
      long most = 0;
      boolean refuted = false;
      for (UpdateRule rule : rules) {
        rule.test(line);
        fewest = rule.isSound() ? Math.min(fewest, rule.misses()) : fewest;
        most = Math.max(most, rule.misses());
        refuted |= !rule.isSound() && rule.misses() > 0;
      }
      long allowed = 2 * fewest + MARGIN;
      if (refuted || most > allowed) {
        rules.removeIf(rule -> rule.misses() > (rule.isSound() ? allowed : 0));
      }
    }
    moves.after(line);
  }

  /** Returns the sound rules that fit best, and the rules with a slip that fit every line. */
  public List<UpdateRule> rules() {
    return rules;
  }

  public MoveLog moves() {
    return moves;
  }

  /** Tells whether enough lines, with enough digits, have been seen to trust an exact rule. */
  public boolean isConclusive() {
    return changes >= ENOUGH_CHANGES && !precision.isRounded();
  }

  /** Tells whether a line is among the first that changed the table. */
  public boolean isEarly(long line) {
    return first.kind() != LineKind.SWEEP && line <= lastEarlyLine;
  }

  private List<TraceMethod> methods() {
    String name = first.stated().method();
    boolean logsPolicy = first.policy().length > 0 || replay.policy().length > 0;
    if (name == null) {
      return Stream.of(TraceMethod.values())
          .filter(method -> method.writes(first.kind(), replay.actionValues()))
          .filter(
              method ->
                  first.kind() != LineKind.SWEEP
                      || policy == null
                      || method == TraceMethod.EVALUATE)
          .toList();
    }
    TraceMethod method = TraceMethod.named(name);
    if (!method.writes(first.kind(), replay.actionValues())) {
      throw new BadInputException(
          "the trace has "
              + PlainText.label(first.kind())
              + (replay.actionValues() ? "s of q values" : "s of state values")
              + ", which "
              + method.label()
              + " does not make");
    }
    if (method == TraceMethod.POLICY_ITERATION && !logsPolicy) {
      throw new BadInputException(
          "to check policy iteration, log the policy too: log(values=V, policy=policy)");
    }
    return List.of(method);
  }

  private List<UpdateSlip> slips(TraceMethod method) {
    List<UpdateSlip> slips =
        new ArrayList<>(first.kind() == LineKind.SWEEP ? FaultyBellman.SLIPS : SAMPLE_SLIPS);
    slips.addAll(
        switch (first.kind()) {
          case UPDATE -> TD_SLIPS;
          case EPISODE -> RETURN_SLIPS;
          default -> List.of(UpdateSlip.OLD_TABLE_KEPT, UpdateSlip.SAME_ACTION);
        });
    if (method == TraceMethod.Q_LEARNING) {
      slips.add(UpdateSlip.SARSA_TARGET);
    }
    if (first.stated().method() == null && first.kind() != LineKind.SWEEP) {
      // These are another method's sound update.
      slips.removeAll(
          List.of(
              UpdateSlip.SARSA_TARGET,
              UpdateSlip.MAX_FOR_POLICY,
              UpdateSlip.EVERY_VISIT,
              UpdateSlip.FIRST_VISIT));
    }
    if (!replay.startsAtZero()) {
      // An optimistic start may count as a first return.
      slips.remove(UpdateSlip.COUNT_FROM_ONE);
    }
    return slips;
  }

  private void add(TraceMethod method, UpdateSlip slip, double gamma) {
    Parts parts = parts(method, slip, gamma);
    switch (first.kind()) {
      case UPDATE -> {
        boolean guess =
            method == TraceMethod.EXPECTED_SARSA && Double.isNaN(first.stated().epsilon());
        // Only a method that was named is worth each ε with each slip.
        int tried =
            slip == UpdateSlip.NONE || first.stated().method() != null ? USUAL_EPSILONS.length : 1;
        for (int i = 0; i < (guess ? tried : 1); i++) {
          double epsilon = guess ? USUAL_EPSILONS[i] : Double.NaN;
          // With ε 1 the target is the mean, which is a slip unless it was asked for.
          if (epsilon != 1 || first.stated().method() != null) {
            schedules(slip).forEach(s -> rules.add(new TdRule(parts, moves, s, epsilon)));
          }
        }
      }
      case EPISODE -> schedules(slip).forEach(s -> rules.add(new ReturnRule(parts, episode, s)));
      default -> addSweeps(parts);
    }
  }

  private void addSweeps(Parts parts) {
    Model right = replay.model();
    List<Model> models = new ArrayList<>(List.of(right));
    if (parts.slip() == UpdateSlip.DONE_IGNORED) {
      replay.names().world().ignoringDone().ifPresent(models::add);
    }
    ActionValues given = policy == null ? null : policy::probability;
    boolean logsPolicy = first.policy().length > 0 || replay.policy().length > 0;
    for (Model model : models) {
      if (parts.method() == TraceMethod.POLICY_ITERATION && !logsPolicy) {
        continue;
      }
      rules.add(new SweepRule(parts, model, given, false));
      if (parts.method() == TraceMethod.POLICY_ITERATION) {
        rules.add(new SweepRule(parts, model, given, true));
      } else if (parts.method() == TraceMethod.EVALUATE && given == null && logsPolicy) {
        // The policy may be the greedy one that is shown beside the random policy's values.
        rules.add(new SweepRule(parts, model, Policy.uniform(right)::probability, false));
      }
    }
  }

  private List<StepSchedule> schedules(UpdateSlip slip) {
    List<StepSchedule> schedules = new ArrayList<>();
    boolean stated = !Double.isNaN(first.stated().alpha());
    if (stated || slip == UpdateSlip.OTHER_ALPHA) {
      return stated
          ? List.of(
              new StepSchedule(slip == UpdateSlip.OTHER_ALPHA ? Shape.CONSTANT : Shape.LOGGED))
          : List.of();
    }
    boolean episodes = first.kind() == LineKind.EPISODE;
    if (episodes) {
      schedules.add(new StepSchedule(Shape.ONE_OVER_N));
    }
    // A known α can tell when the very first update is the wrong one.
    if (slip == UpdateSlip.NONE || slip == UpdateSlip.WHOLE_NUMBERS) {
      DoubleStream.of(USUAL_ALPHAS).forEach(alpha -> schedules.add(StepSchedule.of(alpha)));
    }
    if (slip != UpdateSlip.WHOLE_NUMBERS && !(episodes && AVERAGING_SLIPS.contains(slip))) {
      schedules.add(new StepSchedule(Shape.CONSTANT));
      if (!episodes) {
        schedules.add(new StepSchedule(Shape.ONE_OVER_N));
      }
      if (episodes ? slip == UpdateSlip.NONE : slip != UpdateSlip.OTHER_NEXT_ACTION) {
        schedules.add(new StepSchedule(Shape.FALLING));
        schedules.add(new StepSchedule(Shape.FALLING_BY_VISITS));
      }
    }
    if (slip == UpdateSlip.NONE && !episodes && replay.actionValues()) {
      schedules.add(new StepSchedule(Shape.FALLING_BY_STATE_VISITS));
    }
    return schedules;
  }

  private Parts parts(TraceMethod method, UpdateSlip slip, double gamma) {
    return new Parts(replay, precision, method, slip, gamma);
  }
}
