package gridsweep.check;

import gridsweep.check.grade.AnswerCheck;
import gridsweep.check.grade.CheckResult;
import gridsweep.check.grade.CheckResult.Status;
import gridsweep.command.Numbers;
import gridsweep.io.BadInputException;
import gridsweep.solver.Policy;
import gridsweep.text.PlainText;
import gridsweep.world.World;
import gridsweep.world.answer.ActionNotation;
import gridsweep.world.answer.Answer;
import gridsweep.world.answer.AnswerFile;
import gridsweep.world.answer.Content;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Checks a learner's file against a world. The file is right only if every answer in it is, apart
 * from earlier steps of a run, and nothing that may be an answer was left unread.
 *
 * @param policy the policy whose values were asked for, or null for the optimal ones
 * @param content what to check, or null for everything
 * @param numbering the action that each number stands for, or empty to try the usual orders
 * @param tolerance an absolute error to allow besides rounding, or 0
 * @param triesSampling whether to look for Monte Carlo's mistakes too, which is the slowest search
 */
public record Check(
    World world,
    @Nullable Policy policy,
    @Nullable Content content,
    List<String> numbering,
    double tolerance,
    boolean triesSampling) {
  private static final int MOST_LISTED = 8;

  public Check {
    ActionNotation.requireValid(world.model(), numbering);
  }

  /** A check that looks for every mistake. */
  public Check(
      World world,
      @Nullable Policy policy,
      @Nullable Content content,
      List<String> numbering,
      double tolerance) {
    this(world, policy, content, numbering, tolerance, true);
  }

  /** Grades a file's text; {@code source} is its name in messages. */
  public CheckResult of(String text, String source) {
    AnswerFile file = new AnswerFile(world, text, source);
    FinalAnswers answers = new FinalAnswers(this, file.answers());
    List<AnswerCheck> parts = answers.chosen();
    if (disagree(parts)) {
      throw ambiguous(source + ": its tables disagree, and it is not clear which counts", parts);
    }
    if (!file.unread().isEmpty() && isSound(decisive(parts))) {
      throw ambiguous(String.valueOf(file.unread().get(0).getMessage()), parts);
    }
    List<String> skipped = new ArrayList<>(answers.skipped());
    file.unread().forEach(fault -> skipped.add("what was unreadable (" + fault.getMessage() + ")"));
    skipped.addAll(file.skipped());
    return result(parts, skipped);
  }

  /** Grades only one of a file's answers, counted from 1. */
  public CheckResult of(String text, String source, int part) {
    List<Answer> answers = new AnswerFile(world, text, source).answers();
    if (part < 1 || part > answers.size()) {
      throw new BadInputException(
          source
              + ": there is no part "
              + part
              + "; it has "
              + Numbers.count(answers.size(), "part"));
    }
    return result(
        new FinalAnswers(this, List.of(answers.get(part - 1))).chosen(),
        List.of("everything but part " + part));
  }

  /** Tells whether a result passes. A close one does, unless it misses a tolerance that was set. */
  public boolean passes(CheckResult result) {
    return result.right() || (result.close() && tolerance == 0);
  }

  private static boolean isSound(AnswerCheck part) {
    return part.isRight() || part.isClose();
  }

  private static boolean isFaulty(AnswerCheck part) {
    return part.isWrong() && !part.isClose();
  }

  /** Tells whether there are two whole answers of one kind, one right and one wrong. */
  private static boolean disagree(List<AnswerCheck> parts) {
    Set<String> right =
        parts.stream().filter(Check::isSound).map(AnswerCheck::kind).collect(Collectors.toSet());
    return parts.stream()
        .anyMatch(
            part ->
                isFaulty(part)
                    && right.contains(part.kind())
                    && part.grade().count(Status.MISSING) == 0);
  }

  private static BadInputException ambiguous(String problem, List<AnswerCheck> parts) {
    List<String> choices =
        parts.stream()
            .map(
                p ->
                    p.answer().part() + " for " + p.description() + (isFaulty(p) ? " (wrong)" : ""))
            .toList();
    return new BadInputException(
        problem + ". Choose with --part: " + PlainText.list(choices, "; ", MOST_LISTED));
  }

  /** Returns the part that the result is about: the worst; of equals, values; and then the last. */
  private static AnswerCheck decisive(List<AnswerCheck> parts) {
    // A few entries that are shown again beside a whole table leave nothing missing.
    Set<Content> complete =
        parts.stream().filter(Check::isSound).map(AnswerCheck::content).collect(Collectors.toSet());
    return Collections.max(
        parts,
        Comparator.comparing(Check::isFaulty)
            .thenComparing(part -> !complete.contains(part.content()) || hasBlanks(part))
            .thenComparing(AnswerCheck::isClose)
            .thenComparing(AnswerCheck::isRight)
            .thenComparing(part -> part.content() == Content.VALUES)
            .thenComparing(part -> part.answer().part()));
  }

  /** Tells whether a state has an entry such as NaN, and was not simply left out. */
  private static boolean hasBlanks(AnswerCheck part) {
    return part.grade()
        .states(Status.MISSING)
        .anyMatch(s -> !part.answer().at(s).cells().isEmpty());
  }

  private CheckResult result(List<AnswerCheck> parts, List<String> skipped) {
    CheckResult result = decisive(parts).diagnose();
    if (world.model().nonTerminalStates() > 0
        && parts.stream()
            .allMatch(part -> !part.isWrong() && part.grade().count(Status.RIGHT) == 0)) {
      throw AnswerFile.noAnswer(parts.get(0).answer().source());
    }
    boolean mixed = parts.size() > 1 && !result.right();
    List<String> checked = new ArrayList<>();
    long ignored = 0;
    for (AnswerCheck part : parts) {
      checked.add(part.description() + (mixed ? " (" + part.outcome() + ")" : ""));
      for (String remark : part.remarks()) {
        result = result.withRemark(remark);
      }
      ignored += part.answer().numbersOutside(part.ignored());
    }
    List<String> all = new ArrayList<>(skipped);
    if (ignored > 0) {
      all.add(Numbers.count(ignored, "number") + " on walls or where no one acts");
    }
    return result.withParts(checked, all);
  }
}
