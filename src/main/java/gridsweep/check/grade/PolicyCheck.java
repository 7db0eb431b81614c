package gridsweep.check.grade;

import gridsweep.check.diagnosis.Diagnosis;
import gridsweep.check.diagnosis.Mistake;
import gridsweep.check.diagnosis.Mistake.Kind;
import gridsweep.check.diagnosis.PolicySearch;
import gridsweep.check.diagnosis.ProblemVariant;
import gridsweep.check.grade.CheckResult.Grade;
import gridsweep.check.grade.CheckResult.Status;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Solution;
import gridsweep.world.answer.Answer;
import gridsweep.world.answer.Content;
import gridsweep.world.answer.PolicyTable;
import java.util.Arrays;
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
      graded = gradePolicy().withRemark(table.note()).withRemark(remark);
    }
    return graded;
  }

  @Override
  public CheckResult diagnose() {
    return isWrong() && grade().diagnoses().isEmpty()
        ? grade().explainedBy(PolicySearch.search(table))
        : grade();
  }

  private CheckResult gradePolicy() {
    Policy policy = table.policy(optimal::action);
    Optional<Solution> evaluated = ProblemVariant.right(optimal.model(), policy).solution();
    IntToDoubleFunction earned = s -> evaluated.map(values -> values.value(s)).orElse(Double.NaN);
    CheckResult result =
        gradeStates(
            earned, s -> table.agrees(optimal, s), s -> optimal.loss(s, worstFirst(s).get(0)));
    if (optimal.model().gamma() < 1 || !result.right()) {
      return result;
    }
    // Without a discount, walking into a wall for ever can tie with heading for the goal.
    CheckResult followed =
        gradeStates(
            earned,
            optimal.optimalStates(policy)::get,
            s -> optimal.value(s) - earned.applyAsDouble(s));
    return followed.right()
        ? result
        : followed.explainedBy(List.of(Diagnosis.of(new Mistake(Kind.NEVER_ARRIVES, ENDLESS))));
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
    return Arrays.stream(table.actions(state))
        .distinct()
        .boxed()
        .sorted(Comparator.comparingDouble(action -> -optimal.loss(state, action)))
        .toList();
  }
}
