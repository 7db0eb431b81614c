package gridsweep.check.grade;

import gridsweep.check.diagnosis.Diagnosis;
import gridsweep.check.diagnosis.Mistake;
import gridsweep.check.diagnosis.Mistake.Kind;
import gridsweep.check.diagnosis.PolicySearch;
import gridsweep.check.diagnosis.ProblemVariant;
import gridsweep.check.grade.CheckResult.Grade;
import gridsweep.check.grade.CheckResult.Status;
import gridsweep.command.Numbers;
import gridsweep.solver.dp.Solution;
import gridsweep.table.printed.WrittenNumber;
import gridsweep.world.answer.Answer;
import gridsweep.world.answer.Content;
import gridsweep.world.answer.PolicyTable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Grades a learner's actions against the optimal ones, accepting every tie. */
final class PolicyCheck implements AnswerCheck {
  private static final String ENDLESS =
      "every action ties for best, but together they circle for ever and never collect the reward";

  private final PolicyTable table;
  private final Solution optimal;
  private final Optional<String> remark;
  private @Nullable CheckResult graded;
  private @Nullable Boolean hasWorseAction;

  PolicyCheck(PolicyTable table, Solution optimal, Optional<String> remark) {
    this.table = table;
    this.optimal = optimal;
    this.remark = remark;
  }

  @Override
  public Answer answer() {
    return table.answer();
  }

  @Override
  public Content content() {
    return Content.POLICY;
  }

  @Override
  public CheckResult grade() {
    if (graded == null) {
      graded = gradePolicy(state -> Double.NaN);
    }
    return graded;
  }

  /** One worse action settles the verdict, without a grade for every state. */
  private boolean hasWorseAction() {
    // Not done at once: a policy that is skipped must not be refused for its unknown actions.
    if (hasWorseAction == null) {
      table.requireReadable(table.isMostlyReadable());
      hasWorseAction = table.answered().anyMatch(state -> !table.agrees(optimal, state));
    }
    return hasWorseAction;
  }

  @Override
  public boolean isWrong() {
    return hasWorseAction() || AnswerCheck.super.isWrong();
  }

  @Override
  public boolean isRight() {
    return !hasWorseAction() && grade().right();
  }

  @Override
  public List<String> remarks() {
    return Stream.concat(table.note().stream(), remark.filter(r -> !isRight()).stream()).toList();
  }

  @Override
  public IntStream ignored() {
    return IntStream.range(0, optimal.model().states()).filter(state -> !answer().isAsked(state));
  }

  /** Also evaluates the policy, which costs as much as a solve. */
  @Override
  public CheckResult diagnose() {
    int illegal = answer().choices().filter(table::isIllegal).findFirst().orElse(-1);
    if (illegal >= 0) {
      String description =
          "state %s has no action %s"
              .formatted(optimal.model().stateName(illegal), Numbers.exact(written(illegal)));
      return grade()
          .explainedBy(
              List.of(Diagnosis.of(new Mistake(Kind.ILLEGAL_ACTION, description + idle(illegal)))));
    }
    boolean unexplained = isWrong() && grade().diagnoses().isEmpty();
    Optional<Solution> earned =
        ProblemVariant.right(optimal.model(), table.policy(optimal::action)).solution();
    CheckResult result = gradePolicy(s -> earned.map(values -> values.value(s)).orElse(Double.NaN));
    return unexplained ? result.explainedBy(PolicySearch.search(table)) : result;
  }

  private double written(int state) {
    return WrittenNumber.valueOf(answer().at(state).cells().get(0));
  }

  /** The gambler's stake of 0 ties with the best in many programs. */
  private String idle(int state) {
    boolean stakes = optimal.model().gamma() == 1 && written(state) == 0;
    return stakes ? "; doing nothing can tie for best, but never ends the episode" : "";
  }

  private CheckResult gradePolicy(IntToDoubleFunction earned) {
    boolean allBest = !hasWorseAction();
    CheckResult result =
        gradeStates(
            earned,
            s -> allBest || table.agrees(optimal, s),
            s -> optimal.loss(s, worstFirst(s).get(0)));
    // Without a discount, walking into a wall for ever can tie with heading for the goal.
    if (optimal.model().gamma() == 1 && result.right()) {
      BitSet arrives = optimal.optimalStates(table.policy(optimal::action));
      if (table.answered().anyMatch(state -> !arrives.get(state))) {
        result =
            gradeStates(earned, arrives::get, s -> optimal.value(s) - earned.applyAsDouble(s))
                .explainedBy(List.of(Diagnosis.of(new Mistake(Kind.NEVER_ARRIVES, ENDLESS))));
      }
    }
    return result.withRemark(table.note()).withRemark(result.right() ? Optional.empty() : remark);
  }

  private CheckResult gradeStates(
      IntToDoubleFunction earned, IntPredicate right, IntToDoubleFunction cost) {
    return CheckResult.of(
        Content.POLICY,
        optimal,
        state -> {
          List<Integer> actions = worstFirst(state);
          Status status = answer().isAsked(state) ? Status.MISSING : Status.IGNORED;
          double gap = Double.NaN;
          if (!actions.isEmpty()) {
            status = right.test(state) ? Status.RIGHT : Status.WRONG;
            gap = status == Status.RIGHT ? 0 : cost.applyAsDouble(state);
          } else if (table.isIllegal(state)) {
            status = Status.WRONG;
          }
          return new Grade(status, earned.applyAsDouble(state), optimal.value(state), actions, gap);
        });
  }

  private List<Integer> worstFirst(int state) {
    int[] actions = table.actions(state);
    if (actions.length == 1) {
      return List.of(actions[0]);
    }
    return Arrays.stream(actions)
        .distinct()
        .boxed()
        .sorted(Comparator.comparingDouble(action -> -optimal.loss(state, action)))
        .toList();
  }
}
