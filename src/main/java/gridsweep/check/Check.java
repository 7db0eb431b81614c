package gridsweep.check;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Solution;
import gridsweep.world.BadInputException;
import gridsweep.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Checks a learner's file against a world.
 *
 * @param policy the policy whose values were asked for, or null for the optimal ones
 * @param content what the file holds, or null to tell from the file
 * @param numbering the action that each number stands for, or empty to try the usual orders
 * @param tolerance the error to allow besides rounding
 */
public record Check(
    World world,
    @Nullable Policy policy,
    @Nullable Content content,
    List<String> numbering,
    double tolerance) {

  /** Grades a file's text; {@code source} is its name in messages. */
  public Verdict of(String text, String source) {
    Sheet sheet = SheetReader.read(text, source, content);
    Submission submission = new Submission(world, sheet, source);
    Verdict verdict = grade(submission, content == null ? sheet.content() : content);
    if (world.model().nonTerminalStates() > 0
        && verdict.count(Verdict.Status.RIGHT) + verdict.count(Verdict.Status.WRONG) == 0) {
      throw new BadInputException(source + ": there are no values or actions in it");
    }
    // A table that has both is right only if both are.
    if (verdict.right() && content == null && policy == null && sheet.content() == Content.VALUES) {
      Sheet actions = SheetReader.read(text, source, Content.POLICY);
      if (actions.content() == Content.POLICY) {
        Verdict second = actions(new Submission(world, actions, source), verdict.truth()).verdict();
        return second.count(Verdict.Status.WRONG) == 0
            ? verdict
            : second.remarking("The values are right.");
      }
    }
    return verdict;
  }

  private Verdict grade(Submission submission, @Nullable Content known) {
    Setting right = new Setting(world.model(), policy, Diagnosis.NO_MISTAKE);
    Solution truth = right.solve(Setting.ACCURATE);
    boolean numbers = words(submission).stream().anyMatch(Figure::is);
    if (known == Content.POLICY || (known == null && (!numbers || areChances(submission)))) {
      return gradeActions(actions(submission, truth));
    }
    Verdict values = new ValueCheck(world, right, truth, submission, tolerance).verdict();
    // Whole numbers are actions, unless they make sense as values.
    boolean explained = values.diagnoses().stream().anyMatch(Diagnosis::exact);
    if (known == null && policy == null && !values.right() && couldBeActions(words(submission))) {
      PolicyCheck actions = actions(submission, truth);
      if (actions.readable() > 0.5 && (!explained || actions.faultless())) {
        return actions
            .verdict()
            .remarking("The numbers were read as actions; --as values reads them as values.");
      }
    }
    return values;
  }

  private Verdict gradeActions(PolicyCheck actions) {
    if (policy != null) {
      throw new BadInputException(
          "the file holds no values, and actions can only be checked with --policy optimal");
    }
    return actions.verdict();
  }

  /** Reads the actions by the numbering under which the most of them are right. */
  private PolicyCheck actions(Submission submission, Solution optimal) {
    List<ActionWords> candidates =
        numbering.isEmpty()
            ? ActionWords.candidates(world.model())
            : List.of(new ActionWords(world.model(), numbering));
    return candidates.stream()
        .map(words -> new PolicyCheck(world, optimal, submission, words))
        .max(Comparator.comparingLong(PolicyCheck::agreements))
        .orElseThrow();
  }

  private static boolean couldBeActions(List<String> words) {
    List<Figure> figures = words.stream().flatMap(word -> Figure.parse(word).stream()).toList();
    // A table of 0.0 is one that was never updated.
    boolean untouched = words.stream().allMatch(word -> word.matches("-?0\\.0*"));
    return figures.stream().allMatch(Figure::whole) && !untouched;
  }

  private boolean areChances(Submission submission) {
    Model model = world.model();
    return PolicyCheck.choices(world)
            .allMatch(
                s ->
                    PolicyCheck.areChances(
                        submission.at(s, Arrangement.UPRIGHT).words(), model.actions(s)))
        && PolicyCheck.choices(world).findAny().isPresent();
  }

  private List<String> words(Submission submission) {
    boolean choices = PolicyCheck.choices(world).findAny().isPresent();
    return (choices ? PolicyCheck.choices(world) : IntStream.range(0, world.model().states()))
        .boxed()
        .flatMap(state -> submission.at(state, Arrangement.UPRIGHT).words().stream())
        .toList();
  }
}
