package gridsweep.app.home;

import gridsweep.command.CommandException;
import gridsweep.lesson.Campaign;
import gridsweep.lesson.Glossary;
import gridsweep.lesson.Lesson;
import gridsweep.lesson.Score;
import gridsweep.progress.PlayerProgress;
import gridsweep.progress.PlayerResult;
import gridsweep.text.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The lessons on offer, numbered and in order. Immutable, so one serves all players. */
public final class LessonList {
  /** A lesson in its place. */
  record NumberedLesson(String number, Campaign.Chapter chapter, Lesson lesson, Glossary glossary) {
    PlayerResult result(PlayerProgress progress) {
      return progress.lesson(lesson.id());
    }

    String title() {
      return "Lesson " + number + ": " + lesson.title();
    }
  }

  private final List<NumberedLesson> entries = new ArrayList<>();

  private LessonList() {}

  public static LessonList builtIn() {
    return new LessonList().add("", Campaign.builtIn());
  }

  /** An instructor's lessons come first, as A1, A2 and so on; the others keep their numbers. */
  public static LessonList leadingWith(Campaign own) {
    return new LessonList().add("A", own).add("", Campaign.builtIn());
  }

  private LessonList add(String prefix, Campaign campaign) {
    int number = 1;
    for (Campaign.Chapter chapter : campaign.chapters()) {
      for (Lesson lesson : chapter.lessons()) {
        entries.add(new NumberedLesson(prefix + number++, chapter, lesson, campaign.glossary()));
      }
    }
    return this;
  }

  List<NumberedLesson> entries() {
    return List.copyOf(entries);
  }

  List<String> ids() {
    return entries.stream().map(entry -> entry.lesson().id()).toList();
  }

  /** Finds a lesson by its number or its name. */
  NumberedLesson find(String word) {
    for (NumberedLesson entry : entries) {
      if (entry.number().equalsIgnoreCase(word) || entry.lesson().id().equalsIgnoreCase(word)) {
        return entry;
      }
    }
    String advice =
        Spelling.nearest(word, ids())
            .map(nearest -> "Did you mean " + nearest + "?")
            .orElse("They go from 1 to " + entries.get(entries.size() - 1).number() + ".");
    throw new CommandException("There is no lesson \"" + word + "\". " + advice);
  }

  Optional<NumberedLesson> after(NumberedLesson entry) {
    return entries.stream().skip(entries.indexOf(entry) + 1L).findFirst();
  }

  /**
   * Returns the lesson to go on with: from the one played last, the first that is neither finished
   * nor skipped; failing that, the first of those with the fewest stars.
   */
  NumberedLesson next(PlayerProgress progress) {
    String last = progress.lastLesson().orElse("");
    int from = Math.max(0, ids().indexOf(last));
    return IntStream.range(0, entries.size())
        .mapToObj(step -> entries.get((from + step) % entries.size()))
        .filter(entry -> !entry.result(progress).finished() && !entry.result(progress).skipped())
        .findFirst()
        .orElseGet(
            () ->
                entries.stream()
                    .min(Comparator.comparingInt(entry -> entry.result(progress).stars()))
                    .orElseThrow());
  }

  /** Returns how far a player has come, as in "3 of 36 lessons · ★ 8 of 108". */
  String summary(PlayerProgress progress) {
    List<PlayerResult> results = entries.stream().map(entry -> entry.result(progress)).toList();
    return results.stream().filter(PlayerResult::finished).count()
        + " of "
        + entries.size()
        + " lessons · ★ "
        + results.stream().mapToInt(PlayerResult::stars).sum()
        + " of "
        + Score.MOST_STARS * entries.size();
  }
}
