package gridsweep.check.grade;

import gridsweep.check.diagnosis.Diagnosis;
import gridsweep.check.diagnosis.Mistake;
import gridsweep.check.diagnosis.Mistake.Kind;
import gridsweep.check.diagnosis.PolicySearch;
import gridsweep.check.diagnosis.ProblemVariant;
import gridsweep.check.grade.CheckResult.Grade;
import gridsweep.check.grade.CheckResult.Status;
import gridsweep.solver.dp.Solution;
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
import org.jspecify.annotations.Nullable;

/** Grades a learner's actions against the optimal ones, accepting every tie. */
final class PolicyCheck implements AnswerCheck {
  private static final String ENDLESS =
      "every action ties for best, but together they circle for ever and never collect the reward";

  private final PolicyTable table;
  private final Solution optimal;
  private final Optional<String> remark;
  private @Nullable CheckResult graded;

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

  // Not done at once: a policy that is skipped must not be refused for its unknown actions.
  @Override
  public CheckResult grade() {
    if (graded == null) {
      table.requireReadable();
      graded = gradePolicy(state -> Double.NaN);
    }
    return graded;
  }

  /** Also evaluates the policy, which costs as much as a solve. */
  @Override
  public CheckResult diagnose() {
    boolean unexplained = isWrong() && grade().diagnoses().isEmpty();
    Optional<Solution> earned =
        ProblemVariant.right(optimal.model(), table.policy(optimal::action)).solution();
    CheckResult result = gradePolicy(s -> earned.map(values -> values.value(s)).orElse(Double.NaN));
    return unexplained ? result.explainedBy(PolicySearch.search(table)) : result;
  }

  private CheckResult gradePolicy(IntToDoubleFunction earned) {
    CheckResult result =
        gradeStates(
            earned, s -> table.agrees(optimal, s), s -> optimal.loss(s, worstFirst(s).get(0)));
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
