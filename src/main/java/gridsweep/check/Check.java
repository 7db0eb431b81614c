package gridsweep.check;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Solution;
import gridsweep.world.BadInputException;
import gridsweep.world.World;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

  /** The parts at the end of a long log that are searched for its final tables. */
  private static final int MOST_PARTS = 8;

  /** The share of right actions that speaks for a numbering other than Gymnasium's two. */
  private static final double CONVINCING = 0.75;

  public Check {
    ActionWords.check(world.model(), numbering);
  }

  /** Grades a file's text; {@code source} is its name in messages. */
  public Verdict of(String text, String source) {
    Solution truth = right().solve(Setting.ACCURATE);
    try {
      return ofTable(text, source, truth);
    } catch (BadInputException fault) {
      return ofLastTables(text, source, truth).orElseThrow(() -> fault);
    }
  }

  private Setting right() {
    return new Setting(world.model(), policy, Diagnosis.NO_MISTAKE);
  }

  private Verdict ofTable(String text, String source, Solution truth) {
    Sheet sheet = SheetReader.read(text, source, content);
    Submission submission = new Submission(world, sheet, source);
    Verdict verdict = grade(submission, content == null ? sheet.content() : content, truth);
    if (world.model().nonTerminalStates() > 0
        && verdict.count(Verdict.Status.RIGHT) + verdict.count(Verdict.Status.WRONG) == 0) {
      throw new BadInputException(source + ": there are no values or actions in it");
    }
    if (verdict.right() && content == null && policy == null && sheet.content() == Content.VALUES) {
      Sheet actions = SheetReader.read(text, source, Content.POLICY);
      if (actions.content() == Content.POLICY) {
        return both(verdict, actions(new Submission(world, actions, source), truth).verdict());
      }
    }
    return verdict;
  }

  /** Grades the last values and the last policy of a program's whole output. */
  private Optional<Verdict> ofLastTables(String text, String source, Solution truth) {
    Map<Content, Verdict> last = new EnumMap<>(Content.class);
    List<String> parts = SheetReader.parts(text, MOST_PARTS);
    for (int i = parts.size() - 1, tables = 0; i >= 0 && tables < 2; i--) {
      Optional<Verdict> verdict = ofPart(parts.get(i), source, truth);
      verdict.ifPresent(found -> last.putIfAbsent(found.content(), found));
      tables += verdict.isPresent() ? 1 : 0;
    }
    return last.values().stream().reduce(Check::both);
  }

  private Optional<Verdict> ofPart(String part, String source, Solution truth) {
    long line = 1 + part.lines().takeWhile(String::isBlank).count();
    try {
      return Optional.of(ofTable(part, source, truth))
          .filter(verdict -> verdict.count(Verdict.Status.MISSING) == 0)
          .map(
              verdict ->
                  verdict.remarking(
                      "The file has several parts; this is about the one from line " + line + "."));
    } catch (BadInputException notATable) {
      return Optional.empty();
    }
  }

  /** A file that has values and actions is right only if both are. */
  private static Verdict both(Verdict values, Verdict actions) {
    return values.right() && actions.count(Verdict.Status.WRONG) > 0
        ? actions.remarking("The values are right.")
        : values;
  }

  private Verdict grade(Submission submission, @Nullable Content known, Solution truth) {
    boolean numbers = words(submission).anyMatch(Figure::is);
    if (known == Content.POLICY || (known == null && (!numbers || areChances(submission)))) {
      return gradeActions(actions(submission, truth));
    }
    Verdict values = new ValueCheck(world, right(), truth, submission, tolerance).verdict();
    // Whole numbers are actions, unless they make sense as values.
    boolean explained = values.diagnoses().stream().anyMatch(Diagnosis::exact);
    if (known == null
        && policy == null
        && !values.right()
        && couldBeActions(words(submission).toList())) {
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
    PolicyCheck best = new PolicyCheck(world, optimal, submission, candidates.get(0));
    if (words(submission).noneMatch(word -> word.chars().anyMatch(Character::isDigit))) {
      return best;
    }
    long enough = (long) (CONVINCING * (double) PolicyCheck.choices(world).count());
    for (int i = 1; i < candidates.size(); i++) {
      PolicyCheck other = new PolicyCheck(world, optimal, submission, candidates.get(i));
      if (other.agreements() > Math.max(best.agreements(), i < 2 ? 0 : enough)) {
        best = other;
      }
    }
    return best;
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

  private Stream<String> words(Submission submission) {
    boolean choices = PolicyCheck.choices(world).findAny().isPresent();
    return (choices ? PolicyCheck.choices(world) : IntStream.range(0, world.model().states()))
        .boxed()
        .flatMap(state -> submission.at(state, Arrangement.UPRIGHT).words().stream());
  }
}
