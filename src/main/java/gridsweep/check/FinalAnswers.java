package gridsweep.check;

import gridsweep.check.diagnosis.Diagnosis;
import gridsweep.check.grade.AnswerCheck;
import gridsweep.check.grade.Grader;
import gridsweep.command.Numbers;
import gridsweep.io.BadInputException;
import gridsweep.world.answer.Answer;
import gridsweep.world.answer.Content;
import gridsweep.world.answer.Title;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Chooses the answers of a file that count, and keeps a phrase for each one that it skips. */
final class FinalAnswers {
  /** Up to this sweep, values may still be whole numbers and so look like actions. */
  private static final int EARLY = 2;

  private final Check check;
  private final Grader grader;
  private final List<String> skipped = new ArrayList<>();
  private final IdentityHashMap<Answer, Optional<Content>> contents = new IdentityHashMap<>();
  private final List<AnswerCheck> chosen;

  FinalAnswers(Check check, List<Answer> answers) {
    this.check = check;
    grader =
        new Grader(
            check.world().model(),
            check.policy(),
            check.numbering(),
            check.tolerance(),
            check.triesSampling());
    chosen = withoutUntitledSteps(wanted(withoutTitledSteps(related(answers))));
  }

  List<AnswerCheck> chosen() {
    return chosen;
  }

  List<String> skipped() {
    return skipped;
  }

  private Optional<Content> evidentContent(Answer answer) {
    return contents.computeIfAbsent(answer, grader::evidentContent);
  }

  /** Leaves out the tables that are titled as something else, unless there are no others. */
  private List<Answer> related(List<Answer> answers) {
    List<Answer> related = answers.stream().filter(answer -> !answer.title().unrelated()).toList();
    if (related.isEmpty()) {
      return answers;
    }
    answers.stream()
        .filter(answer -> answer.title().unrelated())
        .forEach(answer -> skipped.add("the table " + answer.location()));
    return related;
  }

  /** Leaves out each table whose title counts a step that the next one of its kind continues. */
  private List<Answer> withoutTitledSteps(List<Answer> answers) {
    if (answers.stream().allMatch(answer -> answer.title().equals(answers.get(0).title()))) {
      return answers;
    }
    List<TitledContent> steps =
        answers.stream().map(a -> new TitledContent(a.title(), evidentContent(a))).toList();
    List<Answer> kept = new ArrayList<>();
    List<Answer> earlier = new ArrayList<>();
    for (int i = 0; i < steps.size(); i++) {
      TitledContent step = steps.get(i);
      boolean continued =
          steps.subList(i + 1, steps.size()).stream()
              .filter(later -> later.title().step() != step.title().step() && step.isLike(later))
              .limit(1)
              .anyMatch(later -> step.title().isContinuedBy(later.title()));
      (continued ? earlier : kept).add(answers.get(i));
    }
    skipSteps(earlier);
    return kept;
  }

  /** A table's title, and its content unless that is in doubt. */
  private record TitledContent(Title title, Optional<Content> content) {
    /** Anything replaces a starting table. Final values never replace what may be a late policy. */
    boolean isLike(TitledContent later) {
      boolean finalValues =
          later.title.step() == Title.FINAL && later.content.orElse(null) == Content.VALUES;
      return title.step() == 0
          || content.equals(later.content)
          || (content.isEmpty() && (title.step() <= EARLY || !finalValues));
    }
  }

  /** Leaves out what {@code --as} did not ask for, and actions beside a given policy's values. */
  private List<AnswerCheck> wanted(List<Answer> answers) {
    Content given = check.content();
    Content asked = given == null && check.policy() != null ? Content.VALUES : given;
    List<AnswerCheck> wanted = new ArrayList<>();
    List<String> others = new ArrayList<>();
    for (Answer answer : answers) {
      Content content = evidentContent(answer).orElse(given);
      AnswerCheck part = content == null ? grader.guess(answer) : grader.as(answer, content);
      if (asked == null || part.content() == asked) {
        wanted.add(part);
      } else {
        others.add(part.description());
      }
    }
    if (check.policy() != null
        && (given == Content.POLICY || (given == null && wanted.isEmpty()))) {
      throw new BadInputException(
          "the file holds no values, and actions can only be checked with --policy optimal");
    }
    if (given != null && wanted.isEmpty()) {
      return answers.stream().map(answer -> grader.as(answer, given)).toList();
    }
    skipped.addAll(others);
    return wanted;
  }

  /**
   * Of tables of one kind under one title, or none, only the last counts if the others look like a
   * run in progress: several are still wrong, or the wrong one is the start or an early sweep.
   */
  private List<AnswerCheck> withoutUntitledSteps(List<AnswerCheck> parts) {
    Map<List<Object>, List<AnswerCheck>> runs = new LinkedHashMap<>();
    for (AnswerCheck part : parts) {
      Title title = part.answer().title();
      runs.computeIfAbsent(
              List.of(part.kind(), title.step(), title.subject()), key -> new ArrayList<>())
          .add(part);
    }
    Set<AnswerCheck> earlier = new HashSet<>();
    for (List<AnswerCheck> run : runs.values()) {
      List<AnswerCheck> before = run.subList(0, run.size() - 1);
      List<AnswerCheck> wrong = before.stream().filter(AnswerCheck::isWrong).limit(2).toList();
      if (wrong.size() > 1 || wrong.stream().anyMatch(FinalAnswers::isEarlySweep)) {
        earlier.addAll(before);
      }
    }
    skipSteps(parts.stream().filter(earlier::contains).map(AnswerCheck::answer).toList());
    return parts.stream().filter(part -> !earlier.contains(part)).toList();
  }

  private static boolean isEarlySweep(AnswerCheck part) {
    return part.content() == Content.VALUES
        && (part.answer().cells().limit(2).count() == 1
            || part.isClose()
            || part.diagnose().diagnoses().stream().anyMatch(Diagnosis::isEarlyStop));
  }

  private void skipSteps(List<Answer> earlier) {
    if (earlier.size() == 1) {
      skipped.add("an earlier step " + earlier.get(0).location());
    } else if (!earlier.isEmpty()) {
      skipped.add(
          Numbers.count(earlier.size())
              + " tables of earlier steps, the last "
              + earlier.get(earlier.size() - 1).location());
    }
  }
}
