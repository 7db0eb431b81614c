package gridsweep.check;

import gridsweep.check.Mistake.Kind;
import gridsweep.check.Verdict.Grade;
import gridsweep.check.Verdict.Status;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Solution;
import gridsweep.table.printed.PrintedTable.Row;
import gridsweep.table.printed.WrittenNumber;
import gridsweep.text.Spelling;
import gridsweep.world.Actions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Grades a learner's actions against the optimal ones, accepting every tie. */
final class PolicyCheck implements Part {
  private static final int MOST_STATES_EXPLAINED = 20_000;

  private final Answer answer;
  private final Model model;
  private final Solution optimal;
  private final ActionWords words;
  private final int[][] chosen;
  private boolean guessed;
  private @Nullable Verdict graded;

  PolicyCheck(Answer answer, Solution optimal, ActionWords words) {
    this.answer = answer;
    this.words = words;
    this.optimal = optimal;
    model = optimal.model();
    chosen = new int[model.states()][];
    Arrays.setAll(chosen, state -> answer.counts(state) ? read(state) : new int[0]);
  }

  @Override
  public Answer answer() {
    return answer;
  }

  @Override
  public Content content() {
    return Content.POLICY;
  }

  /** Makes the verdict say that the numbers could also be values. */
  PolicyCheck guessed() {
    guessed = true;
    return this;
  }

  /** Returns the actions that a state's entry names; none if any of them is unknown. */
  private int[] read(int state) {
    Row row = answer.at(state);
    // There is nothing to choose at an exit, and learners write all sorts of things there.
    if (model.actions(state) == 1) {
      return new int[] {0};
    }
    IntStream actions;
    if (answer.hasProbabilities(state)) {
      actions =
          IntStream.range(0, row.cells().size())
              .filter(i -> WrittenNumber.parse(row.cells().get(i)).orElseThrow().value() > 0)
              .map(i -> words.ofColumn(state, row, i));
    } else {
      actions =
          row.cells().stream()
              .filter(cell -> row.names().isEmpty() && !ActionWords.isPlaceholder(cell))
              .map(cell -> words.read(state, cell))
              .flatMapToInt(read -> read.length == 0 ? IntStream.of(-1) : Arrays.stream(read));
    }
    int[] read = actions.toArray();
    return Arrays.stream(read).anyMatch(action -> action < 0) ? new int[0] : read;
  }

  private List<String> written(int state) {
    return answer.at(state).cells();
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
    return answer.choices();
  }

  private boolean allBest(Solution solution, int state) {
    int[] best = solution.actions(state);
    return Arrays.stream(chosen[state]).allMatch(action -> Arrays.binarySearch(best, action) >= 0);
  }

  @Override
  public Verdict grade() {
    if (graded == null) {
      graded = gradeAll();
    }
    return guessed
        ? graded.withRemark("The numbers were read as actions; --as values reads them as values.")
        : graded;
  }

  @Override
  public Verdict diagnose() {
    Verdict verdict = grade();
    return verdict.count(Status.WRONG) > 0
            && verdict.diagnoses().isEmpty()
            && model.states() <= MOST_STATES_EXPLAINED
        ? verdict.explainedBy(explanations())
        : verdict;
  }

  private Verdict gradeAll() {
    refuseUnknownActions();
    Optional<Solution> earned = new Setting(model, policy(), Diagnosis.NO_MISTAKE).solution();
    double[] values = new double[model.states()];
    Arrays.setAll(values, s -> earned.map(solution -> solution.value(s)).orElse(Double.NaN));
    Verdict verdict = grade(values, false);
    if (verdict.count(Status.WRONG) > 0) {
      return verdict;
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
      Row row = answer.at(state);
      if (!row.names().isEmpty() && !answer.hasProbabilities(state)) {
        throw answer.fault(state, "the probabilities do not add up to 1");
      }
      if (row.names().isEmpty() && answer.hasProbabilities(state)) {
        throw answer.fault(state, "an action that it does not have has a probability");
      }
      for (String word : row.names().isEmpty() ? row.cells() : row.names()) {
        if (!ActionWords.isPlaceholder(word) && words.read(state, word).length == 0) {
          throw answer.fault(state, Spelling.unknown("action", word, Actions.names(model, state)));
        }
      }
    }
  }

  private Verdict grade(double[] values, boolean byValue) {
    BitSet earned = byValue ? optimal.optimalStates(policy()) : null;
    List<Grade> grades =
        IntStream.range(0, model.states()).mapToObj(s -> grade(s, values[s], earned)).toList();
    return words.remarkOn(
        new Verdict(Content.POLICY, optimal, grades),
        choices()
            .mapToObj(answer::at)
            .anyMatch(
                row ->
                    (row.names().isEmpty() ? row.cells() : row.names())
                        .stream().anyMatch(WrittenNumber::is)));
  }

  /** Grades a state by its own actions or, given the states that earn the optimum, by those. */
  private Grade grade(int state, double value, @Nullable BitSet earned) {
    if (chosen[state].length == 0) {
      return new Grade(
          answer.counts(state) ? Status.MISSING : Status.IGNORED,
          value,
          optimal.value(state),
          List.of(),
          Double.NaN);
    }
    List<Integer> actions =
        Arrays.stream(chosen[state])
            .distinct()
            .boxed()
            .sorted(Comparator.comparingDouble(a -> -optimal.loss(state, a)))
            .toList();
    double best = optimal.value(state);
    boolean right = earned != null ? earned.get(state) : allBest(optimal, state);
    double cost = right ? 0 : earned != null ? best - value : optimal.loss(state, actions.get(0));
    return new Grade(right ? Status.RIGHT : Status.WRONG, value, best, actions, cost);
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
    Misreadings.withoutSlip(answer.world(), right)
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
