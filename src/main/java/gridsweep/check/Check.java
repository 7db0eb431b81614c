package gridsweep.check;

import gridsweep.io.BadInputException;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Solution;
import gridsweep.world.World;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    Verdict verdict =
        table(sheet, source, truth).verdict(content == null ? sheet.content() : content);
    if (world.model().nonTerminalStates() > 0
        && verdict.count(Verdict.Status.RIGHT) + verdict.count(Verdict.Status.WRONG) == 0) {
      throw new BadInputException(source + ": there are no values or actions in it");
    }
    if (verdict.right() && content == null && policy == null && sheet.content() == Content.VALUES) {
      Sheet actions = SheetReader.read(text, source, Content.POLICY);
      if (actions.content() == Content.POLICY) {
        return both(verdict, table(actions, source, truth).actions().verdict());
      }
    }
    return verdict;
  }

  private TableCheck table(Sheet sheet, String source, Solution truth) {
    return new TableCheck(
        world, right(), truth, new Submission(world, sheet, source), numbering, tolerance);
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
}
