package gridsweep.check;

import gridsweep.check.Verdict.Status;
import gridsweep.solver.Model;
import gridsweep.solver.dp.Options;
import gridsweep.table.printed.WrittenNumber;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Works out whether an answer holds values or actions, and how it numbers the actions. */
final class Grader {
  /** The share of right actions that speaks for a numbering other than Gymnasium's two. */
  private static final double CONVINCING = 0.75;

  private final Check check;
  private final Setting right;
  private final Allowance allowance;

  Grader(Check check) {
    this.check = check;
    right = new Setting(check.world().model(), check.policy(), Diagnosis.NO_MISTAKE);
    // The default options, so that the ties accepted are those that "solve" lists.
    allowance = new Allowance(right.solve(Options.DEFAULT), check.policy(), check.tolerance());
  }

  /** Returns what an answer holds, unless it is whole numbers that could be either. */
  Optional<Content> evidentContent(Answer answer) {
    Content titled = answer.title().content();
    if (answer.cells().noneMatch(WrittenNumber::is)
        || (answer.isPerAction()
            && titled != Content.VALUES
            && answer
                .choices()
                .filter(s -> !answer.at(s).cells().isEmpty())
                .allMatch(answer::hasProbabilities))) {
      return Optional.of(Content.POLICY);
    }
    boolean whole =
        answer
            .cells()
            .flatMap(cell -> WrittenNumber.parse(cell).stream())
            .allMatch(WrittenNumber::whole);
    if (titled == Content.POLICY
        && answer.choices().anyMatch(s -> !answer.at(s).names().isEmpty())) {
      return Optional.of(titled);
    }
    // A table of 0.0 is one that was never updated.
    if (!whole
        || (titled == null && answer.cells().allMatch(cell -> cell.matches("-?0\\.0*")))
        || actions(answer).readable() <= 0.5) {
      return Optional.of(Content.VALUES);
    }
    return Optional.ofNullable(titled);
  }

  Part as(Answer answer, Content content) {
    return content == Content.POLICY
        ? actions(answer)
        : new ValueCheck(answer, right, allowance, orders(ActionWords::everyOrder));
  }

  /** Whole numbers are actions, unless they make sense as values. */
  Part guess(Answer answer) {
    Optional<Content> content =
        evidentContent(answer).or(() -> Optional.ofNullable(check.content()));
    if (content.isPresent()) {
      return as(answer, content.get());
    }
    PolicyCheck actions = actions(answer);
    // Rows of several whole numbers are tied actions if they differ in length.
    boolean ragged =
        answer.choices().anyMatch(s -> answer.at(s).cells().size() > 1)
            && answer
                .choices()
                .anyMatch(s -> answer.at(s).cells().size() < answer.world().model().actions(s));
    if (!ragged) {
      Part values = as(answer, Content.VALUES);
      if (check.policy() != null
          || values.grade().count(Status.WRONG) == 0
          || (!actions.faultless()
              && values.diagnose().diagnoses().stream().anyMatch(Diagnosis::exact))) {
        return values;
      }
    }
    return actions.guessed();
  }

  /** Reads the actions by the numbering under which the most of them are right. */
  private PolicyCheck actions(Answer answer) {
    List<ActionWords> orders = orders(ActionWords::usualOrders);
    PolicyCheck best = new PolicyCheck(answer, allowance.truth(), orders.get(0));
    if (answer.cells().noneMatch(cell -> cell.chars().anyMatch(Character::isDigit))) {
      return best;
    }
    long enough = (long) (CONVINCING * (double) answer.choices().count());
    for (int i = 1; i < orders.size(); i++) {
      PolicyCheck other = new PolicyCheck(answer, allowance.truth(), orders.get(i));
      if (other.agreements() > Math.max(best.agreements(), i < 2 ? 0 : enough)) {
        best = other;
      }
    }
    return best;
  }

  private List<ActionWords> orders(Function<Model, List<ActionWords>> tried) {
    Model model = check.world().model();
    return check.numbering().isEmpty()
        ? tried.apply(model)
        : List.of(new ActionWords(model, check.numbering(), false));
  }
}
