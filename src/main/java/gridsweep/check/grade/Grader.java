package gridsweep.check.grade;

import gridsweep.check.diagnosis.Diagnosis;
import gridsweep.check.diagnosis.ProblemVariant;
import gridsweep.check.grade.CheckResult.Status;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Options;
import gridsweep.solver.dp.Solution;
import gridsweep.table.printed.WrittenNumber;
import gridsweep.world.answer.ActionNotation;
import gridsweep.world.answer.Answer;
import gridsweep.world.answer.Content;
import gridsweep.world.answer.PolicyTable;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out whether an answer holds values or actions, and how it numbers the actions. */
public final class Grader {
  private final ProblemVariant right;
  private final Solution truth;
  private final ValueTolerance tolerance;
  private final List<ActionNotation> policyOrders;
  private final List<ActionNotation> qOrders;
  private final boolean triesSampling;

  /** Solves the model. The arguments are those of {@code Check}. */
  public Grader(
      Model model,
      @Nullable Policy policy,
      List<String> numbering,
      double allowed,
      boolean triesSampling) {
    this.triesSampling = triesSampling;
    List<ActionNotation> given = List.of(ActionNotation.numbering(model, numbering));
    policyOrders = numbering.isEmpty() ? ActionNotation.usualOrders(model) : given;
    qOrders = numbering.isEmpty() ? ActionNotation.everyOrder(model) : given;
    right = ProblemVariant.right(model, policy);
    // The default options, so that the ties accepted are those that "solve" lists.
    truth = right.solve(Options.DEFAULT);
    tolerance = new ValueTolerance(truth, policy, allowed);
  }

  /** Returns what an answer holds, unless it is whole numbers that could be either. */
  public Optional<Content> evidentContent(Answer answer) {
    Content titled = answer.title().content();
    // A table of nothing but NaN is values that diverged.
    if (answer.cells().findAny().isEmpty()) {
      return Optional.of(titled == null ? Content.VALUES : titled);
    }
    if (PolicyTable.isEvident(answer)) {
      return Optional.of(Content.POLICY);
    }
    boolean fractions =
        answer
            .cells()
            .map(WrittenNumber::parse)
            .flatMap(Optional::stream)
            .anyMatch(n -> !n.whole());
    // A table of 0.0 is one that was never updated.
    boolean untouched = titled == null && answer.cells().allMatch(c -> c.matches("-?0\\.0*"));
    return fractions || untouched || !asPolicy(answer).isMostlyReadable()
        ? Optional.of(Content.VALUES)
        : Optional.ofNullable(titled);
  }

  public AnswerCheck as(Answer answer, Content content) {
    return content == Content.POLICY
        ? new PolicyCheck(asPolicy(answer), truth, Optional.empty())
        : asValues(answer);
  }

  /** Takes the exported numbering if it makes more values right, or leaves none on a wall. */
  private AnswerCheck asValues(Answer answer) {
    AnswerCheck byCell = new ValueCheck(answer, right, tolerance, qOrders, triesSampling);
    boolean onWall =
        answer.asExported().isPresent() && answer.numbersOutside(IntStream.empty()) > 0;
    return answer
        .asExported()
        .<AnswerCheck>map(
            exported -> new ValueCheck(exported, right, tolerance, qOrders, triesSampling))
        .filter(
            other ->
                other.grade().count(Status.RIGHT) + (onWall ? 1 : 0)
                    > byCell.grade().count(Status.RIGHT))
        .orElse(byCell);
  }

  /** Takes whole numbers for actions, unless they make sense as values. */
  public AnswerCheck guess(Answer answer) {
    PolicyTable actions = asPolicy(answer);
    boolean listsTies =
        answer.isPerAction()
            && answer
                .choices()
                .anyMatch(s -> answer.at(s).cells().size() < truth.model().actions(s));
    if (!listsTies) {
      AnswerCheck values = as(answer, Content.VALUES);
      boolean nearlyOptimal = 10 * actions.agreements(truth) >= 9 * answer.choices().count();
      if (right.policy() != null
          || !values.isWrong()
          || (!nearlyOptimal
              && values.diagnose().diagnoses().stream().anyMatch(Diagnosis::exact))) {
        return values;
      }
    }
    return new PolicyCheck(
        actions,
        truth,
        Optional.of("The numbers were read as actions; --as values reads them as values."));
  }

  private PolicyTable asPolicy(Answer answer) {
    return PolicyTable.of(answer, policyOrders, () -> truth);
  }
}
