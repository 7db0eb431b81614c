package gridsweep.check;

import gridsweep.check.Mistake.Kind;
import gridsweep.check.Verdict.Grade;
import gridsweep.check.Verdict.Status;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Solution;
import gridsweep.text.Spelling;
import gridsweep.world.Names;
import gridsweep.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Grades a learner's actions against the optimal ones, accepting every tie. */
final class PolicyCheck {
  private static final int MOST_STATES_EXPLAINED = 20_000;

  private final World world;
  private final Model model;
  private final Solution optimal;
  private final Submission submission;
  private final ActionWords words;
  private final int[][] chosen;

  PolicyCheck(World world, Solution optimal, Submission submission, ActionWords words) {
    this.world = world;
    this.optimal = optimal;
    this.submission = submission;
    this.words = words;
    model = world.model();
    chosen = new int[model.states()][];
    Arrays.setAll(chosen, state -> GivenValues.counts(world, state) ? read(state) : new int[0]);
  }

  /** Tells whether a state's words are one chance for each of its actions. */
  static boolean areChances(List<String> row, int actions) {
    double[] numbers =
        row.stream()
            .mapToDouble(word -> Figure.parse(word).map(Figure::value).orElse(-1.0))
            .toArray();
    return actions > 1
        && numbers.length == actions
        && Arrays.stream(numbers).allMatch(number -> number >= 0)
        && Math.abs(Arrays.stream(numbers).sum() - 1) < 0.02;
  }

  private int[] read(int state) {
    List<String> row = written(state);
    // There is nothing to choose at an exit, and learners write all sorts of things there.
    if (model.actions(state) == 1) {
      return new int[] {0};
    }
    if (areChances(row, model.actions(state))) {
      // A table may list actions 0, 1, 2 … in any order, but the learner's columns go by number.
      boolean inOrder =
          words.numbering().isEmpty()
              && !IntStream.range(0, row.size()).allMatch(i -> model.action(state, "" + i) >= 0);
      return IntStream.range(0, row.size())
          .filter(i -> Figure.parse(row.get(i)).orElseThrow().value() > 0)
          .flatMap(i -> inOrder ? IntStream.of(i) : Arrays.stream(words.read(state, "" + i)))
          .toArray();
    }
    return row.stream().flatMapToInt(word -> Arrays.stream(words.read(state, word))).toArray();
  }

  private List<String> written(int state) {
    return submission.at(state, Arrangement.UPRIGHT).words();
  }

  /** Returns the share of the states with a choice for which the file names an action. */
  double readable() {
    long given = choices().filter(state -> !written(state).isEmpty()).count();
    return (double) choices().filter(state -> chosen[state].length > 0).count()
        / Math.max(1, given);
  }

  boolean faultless() {
    return agreements() == choices().count();
  }

  long agreements() {
    return choices().filter(state -> chosen[state].length > 0 && allBest(optimal, state)).count();
  }

  private IntStream choices() {
    return choices(world);
  }

  /** Returns the states in which there is something to choose. */
  static IntStream choices(World world) {
    Model model = world.model();
    return IntStream.range(0, model.states())
        .filter(s -> GivenValues.counts(world, s) && model.actions(s) > 1);
  }

  private boolean allBest(Solution solution, int state) {
    int[] best = solution.actions(state);
    return Arrays.stream(chosen[state]).allMatch(action -> Arrays.binarySearch(best, action) >= 0);
  }

  Verdict verdict() {
    refuseUnknownActions();
    Optional<Solution> earned = new Setting(model, policy(), Diagnosis.NO_MISTAKE).solution();
    double[] values = new double[model.states()];
    Arrays.setAll(values, s -> earned.map(solution -> solution.value(s)).orElse(Double.NaN));
    Verdict verdict = grade(values, false);
    if (verdict.count(Status.WRONG) > 0) {
      return verdict.explainedBy(
          model.states() > MOST_STATES_EXPLAINED ? List.of() : explanations());
    }
    // Without a discount, walking into a wall for ever can tie with heading for the goal.
    Verdict followed = grade(values, model.gamma() == 1 && verdict.right());
    String loop =
        "every action ties for best, but together they circle for ever and never collect the reward";
    return followed.count(Status.WRONG) == 0
        ? verdict
        : followed.explainedBy(
            List.of(Diagnosis.NO_MISTAKE.and(new Mistake(Kind.NEVER_ARRIVES, loop))));
  }

  private void refuseUnknownActions() {
    for (int state : choices().filter(s -> chosen[s].length == 0).toArray()) {
      for (String word : written(state)) {
        if (!ActionWords.isPlaceholder(word)) {
          throw submission.fault(
              state, Spelling.unknown("action", word, Names.actions(model, state)));
        }
      }
    }
  }

  private Verdict grade(double[] values, boolean byValue) {
    BitSet earned = byValue ? optimal.optimalStates(policy()) : null;
    List<Grade> grades =
        IntStream.range(0, model.states()).mapToObj(s -> grade(s, values[s], earned)).toList();
    Verdict verdict = new Verdict(Content.POLICY, optimal, grades, List.of(), List.of());
    boolean numbered = choices().anyMatch(state -> written(state).stream().anyMatch(Figure::is));
    List<String> names = words.numbering();
    return numbered && !names.isEmpty()
        ? verdict.remarking(
            IntStream.range(0, names.size())
                .mapToObj(i -> i + " " + names.get(i))
                .collect(
                    Collectors.joining(
                        ", ", "Actions were read as ", "; --actions names another order.")))
        : verdict;
  }

  /** Grades a state by its own actions or, given the states that earn the optimum, by those. */
  private Grade grade(int state, double value, @Nullable BitSet earned) {
    if (chosen[state].length == 0) {
      return new Grade(
          GivenValues.counts(world, state) ? Status.MISSING : Status.IGNORED,
          value,
          List.of(),
          Double.NaN);
    }
    List<Integer> actions =
        Arrays.stream(chosen[state])
            .distinct()
            .boxed()
            .sorted(Comparator.comparingDouble(a -> -optimal.loss(state, a)))
            .toList();
    boolean right = earned != null ? earned.get(state) : allBest(optimal, state);
    double cost =
        right
            ? 0
            : earned != null ? optimal.value(state) - value : optimal.loss(state, actions.get(0));
    return new Grade(right ? Status.RIGHT : Status.WRONG, value, actions, cost);
  }

  /** Returns the policy that takes the learner's actions equally often, and elsewhere the best. */
  private Policy policy() {
    double[] chances = new double[model.pairs()];
    for (int state = 0; state < model.states(); state++) {
      int[] actions =
          chosen[state].length > 0 || model.terminal(state)
              ? chosen[state]
              : new int[] {optimal.action(state)};
      for (int action : actions) {
        chances[model.pair(state, action)] += 1.0 / actions.length;
      }
    }
    return Policy.of(model, chances);
  }

  /** Returns the other problems for which the policy is optimal. */
  private List<Diagnosis> explanations() {
    Setting right = new Setting(model, null, Diagnosis.NO_MISTAKE);
    List<Diagnosis> found = new ArrayList<>();
    Misreadings.withoutSlip(world, right)
        .filter(this::isOptimalIn)
        .ifPresent(s -> found.add(s.diagnosis()));
    Reproduction.GAMMAS.stream()
        .map(right::withGamma)
        .filter(this::isOptimalIn)
        .findFirst()
        .ifPresent(setting -> found.add(setting.diagnosis()));
    return found;
  }

  /** Where many actions tie, as they do at γ = 1, being optimal by chance is no evidence. */
  private boolean isOptimalIn(Setting setting) {
    Optional<Solution> solution =
        setting.solution().filter(other -> choices().allMatch(s -> allBest(other, s)));
    double luck =
        solution
            .map(
                other ->
                    choices()
                        .filter(s -> chosen[s].length > 0)
                        .mapToDouble(
                            s -> Math.log((double) other.actions(s).length / model.actions(s)))
                        .sum())
            .orElse(0.0);
    return Math.exp(luck) < 1e-4;
  }
}
