package gridsweep.check;

import gridsweep.check.Mistake.Kind;
import gridsweep.check.Verdict.Status;
import gridsweep.command.Numbers;
import gridsweep.io.BadInputException;
import gridsweep.solver.Policy;
import gridsweep.text.PlainText;
import gridsweep.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Checks a learner's file against a world. The file is right only if every answer in it is, apart
 * from earlier steps of a run, and nothing that may be an answer was left unread.
 *
 * @param policy the policy whose values were asked for, or null for the optimal ones
 * @param content what to check, or null for everything
 * @param numbering the action that each number stands for, or empty to try the usual orders
 * @param tolerance an absolute error to allow besides rounding, or 0
 */
public record Check(
    World world,
    @Nullable Policy policy,
    @Nullable Content content,
    List<String> numbering,
    double tolerance) {
  private static final int MOST_LISTED = 8;

  public Check {
    ActionWords.check(world.model(), numbering);
  }

  /** Grades a file's text; {@code source} is its name in messages. */
  public Verdict of(String text, String source) {
    Homework homework = new Homework(world, text, source);
    Grader grader = new Grader(this);
    List<String> skipped = new ArrayList<>();
    List<Part> parts = wanted(finalAnswers(homework.answers(), grader, skipped), grader, skipped);
    parts = withoutEarlySweeps(parts, skipped);
    Part decisive = decisive(parts, homework, source);
    if (decisive.grade().right() && !homework.unread().isEmpty()) {
      throw new BadInputException(
          homework.unread().get(0).getMessage() + ". " + choices(parts, homework));
    }
    homework
        .unread()
        .forEach(fault -> skipped.add("what could not be read (" + fault.getMessage() + ")"));
    skipped.addAll(homework.skipped());
    return verdict(decisive, parts, skipped);
  }

  /** Grades only one of a file's answers, counted from 1. */
  public Verdict of(String text, String source, int number) {
    List<Answer> answers = new Homework(world, text, source).answers();
    if (number < 1 || number > answers.size()) {
      throw new BadInputException(
          source
              + ": there is no part "
              + number
              + "; it has "
              + Numbers.count(answers.size(), "part"));
    }
    List<String> skipped = new ArrayList<>(List.of("everything but part " + number));
    List<Part> parts = wanted(List.of(answers.get(number - 1)), new Grader(this), skipped);
    return verdict(parts.get(0), parts, skipped);
  }

  /** Leaves out the tables whose titles call them something else, or an earlier step of a run. */
  private static List<Answer> finalAnswers(List<Answer> all, Grader grader, List<String> skipped) {
    List<Answer> related = all.stream().filter(answer -> !answer.title().unrelated()).toList();
    List<Answer> answers = related.isEmpty() ? all : related;
    if (answers.size() < all.size()) {
      all.stream()
          .filter(answer -> answer.title().unrelated())
          .forEach(answer -> skipped.add("the table at " + answer.place()));
    }
    if (answers.size() == 1) {
      return answers;
    }
    List<Optional<Content>> contents = answers.stream().map(grader::evidentContent).toList();
    List<Answer> kept = new ArrayList<>();
    List<Answer> earlier = new ArrayList<>();
    for (int i = 0; i < answers.size(); i++) {
      Title title = answers.get(i).title();
      Optional<Content> own = contents.get(i);
      boolean continued =
          IntStream.range(i + 1, answers.size())
              .filter(
                  j ->
                      title.step() == 0
                          || contents.get(j).equals(own)
                          || (own.isEmpty()
                              && (title.step() <= 2
                                  || contents.get(j).get() == Content.POLICY
                                  || answers.get(j).title().step() != Title.FINAL)))
              .mapToObj(j -> answers.get(j).title())
              .filter(later -> later.step() != title.step())
              .limit(1)
              .anyMatch(title::isContinuedBy);
      (continued ? earlier : kept).add(answers.get(i));
    }
    skipEarlier(earlier, skipped);
    return kept;
  }

  /** Leaves out what {@code --as} did not ask for, and actions beside a given policy's values. */
  private List<Part> wanted(List<Answer> answers, Grader grader, List<String> skipped) {
    Content asked = policy == null || content != null ? content : Content.VALUES;
    List<Part> parts = answers.stream().map(grader::guess).toList();
    List<Part> wanted = parts.stream().filter(p -> asked == null || p.content() == asked).toList();
    if (policy != null && (asked == Content.POLICY || (wanted.isEmpty() && content == null))) {
      throw new BadInputException(
          "the file holds no values, and actions can only be checked with --policy optimal");
    }
    if (wanted.isEmpty() && asked != null) {
      return answers.stream().map(answer -> grader.as(answer, asked)).toList();
    }
    parts.stream().filter(p -> !wanted.contains(p)).forEach(p -> skipped.add(p.description()));
    return wanted;
  }

  /**
   * Of tables under one title, or none, the last counts if the others look like a run's progress:
   * several are still wrong, or one is the start or an early sweep.
   */
  private static List<Part> withoutEarlySweeps(List<Part> parts, List<String> skipped) {
    Map<List<Object>, List<Part>> runs = new LinkedHashMap<>();
    for (Part part : parts) {
      Title title = part.answer().title();
      runs.computeIfAbsent(
              List.of(part.content(), part.answer().isPerAction(), title.step(), title.subject()),
              key -> new ArrayList<>())
          .add(part);
    }
    List<Part> earlier = new ArrayList<>();
    for (List<Part> run : runs.values()) {
      List<Part> before = run.subList(0, run.size() - 1);
      List<Part> wrong = before.stream().filter(Check::isWrong).limit(2).toList();
      if (wrong.size() > 1 || (wrong.size() == 1 && isEarlySweep(wrong.get(0)))) {
        earlier.addAll(before);
      }
    }
    skipEarlier(earlier.stream().map(Part::answer).toList(), skipped);
    Set<Part> dropped = Set.copyOf(earlier);
    return parts.stream().filter(part -> !dropped.contains(part)).toList();
  }

  private static boolean isEarlySweep(Part part) {
    return part.content() == Content.VALUES
        && (part.answer().cells().distinct().count() == 1
            || part.diagnose().diagnoses().stream()
                .map(diagnosis -> diagnosis.mistakes().stream().map(Mistake::kind).toList())
                .anyMatch(List.of(Kind.STOPPED_EARLY)::equals));
  }

  private static void skipEarlier(List<Answer> earlier, List<String> skipped) {
    if (earlier.size() == 1) {
      skipped.add("an earlier step at " + earlier.get(0).place());
    } else if (!earlier.isEmpty()) {
      skipped.add(
          Numbers.count(earlier.size())
              + " tables of earlier steps, from "
              + earlier.get(0).place()
              + " to "
              + earlier.get(earlier.size() - 1).place());
    }
  }

  /** Returns the part that the verdict is about: the last wrong one, and values before actions. */
  private static Part decisive(List<Part> parts, Homework homework, String source) {
    for (Part wrong : parts.stream().filter(Check::isWrong).toList()) {
      if (parts.stream().anyMatch(other -> isSameKind(wrong, other) && other.grade().right())) {
        throw new BadInputException(
            source
                + ": its tables disagree, and it is not clear which counts. "
                + choices(parts, homework));
      }
    }
    // A few values that are shown again leave nothing missing.
    Predicate<Part> incomplete =
        part ->
            !part.grade().right()
                && parts.stream()
                    .noneMatch(o -> o.content() == part.content() && o.grade().right());
    return parts.stream()
        .max(
            Comparator.comparing(Check::isWrong)
                .thenComparing(incomplete::test)
                .thenComparing(part -> part.grade().right())
                .thenComparing(part -> part.content() == Content.VALUES)
                .thenComparing(parts::indexOf))
        .orElseThrow();
  }

  private static boolean isSameKind(Part wrong, Part other) {
    return wrong.content() == other.content()
        && wrong.answer().isPerAction() == other.answer().isPerAction()
        && wrong.grade().count(Status.MISSING) == 0;
  }

  private static boolean isWrong(Part part) {
    return part.grade().count(Status.WRONG) > 0;
  }

  private static String choices(List<Part> parts, Homework homework) {
    List<String> numbered = new ArrayList<>();
    for (Part part : parts) {
      int number = 1;
      while (!homework.answers().get(number - 1).place().equals(part.answer().place())
          || !homework.answers().get(number - 1).byCell().equals(part.answer().byCell())) {
        number++;
      }
      numbered.add(number + " for " + part.description() + (isWrong(part) ? " (wrong)" : ""));
    }
    return "Choose with --part: " + PlainText.list(numbered, "; ", MOST_LISTED);
  }

  private Verdict verdict(Part decisive, List<Part> parts, List<String> skipped) {
    Verdict verdict = decisive.diagnose();
    if (world.model().nonTerminalStates() > 0
        && verdict.count(Status.RIGHT) + verdict.count(Status.WRONG) == 0) {
      throw new BadInputException(
          decisive.answer().source() + ": there are no values or actions in it");
    }
    List<String> checked = new ArrayList<>();
    long unasked = 0;
    for (Part part : parts) {
      Verdict own = part.grade();
      String outcome = own.right() ? "right" : isWrong(part) ? "wrong" : "incomplete";
      checked.add(
          part.description() + (verdict.right() || parts.size() == 1 ? "" : " (" + outcome + ")"));
      for (String remark : own.remarks()) {
        verdict = verdict.withRemark(remark);
      }
      unasked += part.answer().numbersOutside(own.states(Status.IGNORED));
    }
    if (unasked > 0) {
      skipped.add(Numbers.count(unasked, "number") + " on walls or where no one acts");
    }
    return verdict.covering(checked, skipped);
  }
}
