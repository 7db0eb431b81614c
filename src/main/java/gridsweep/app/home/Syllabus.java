package gridsweep.app.home;

import gridsweep.app.lesson.Stars;
import gridsweep.lesson.Campaign;
import gridsweep.lesson.Glossary;
import gridsweep.lesson.Lesson;
import gridsweep.progress.Progress;
import gridsweep.progress.Tally;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The lessons on offer, numbered and in order. Immutable, so one serves all players. */
public final class Syllabus {
  /** A lesson in its place. */
  record Entry(String number, Campaign.Chapter chapter, Lesson lesson, Glossary glossary) {
    String title() {
      return "Lesson " + number + ": " + lesson.title();
    }
  }

  private final List<Entry> entries = new ArrayList<>();

  private Syllabus() {}

  public static Syllabus builtIn() {
    return new Syllabus().add("", Campaign.builtIn());
  }

  /** An instructor's lessons come first, as A1, A2 and so on; the others keep their numbers. */
  public static Syllabus leadingWith(Campaign own) {
    return new Syllabus().add("A", own).add("", Campaign.builtIn());
  }

  private Syllabus add(String prefix, Campaign campaign) {
    int number = 1;
    for (Campaign.Chapter chapter : campaign.chapters()) {
      for (Lesson lesson : chapter.lessons()) {
        entries.add(new Entry(prefix + number++, chapter, lesson, campaign.glossary()));
      }
    }
    return this;
  }

  List<Entry> entries() {
    return List.copyOf(entries);
  }

  Optional<Entry> after(Entry entry) {
    return entries.stream().skip(entries.indexOf(entry) + 1L).findFirst();
  }

  /**
   * Returns the lesson to go on with: from the one played last, the first that is neither finished
   * nor skipped; failing that, the first of those with the fewest stars.
   */
  Entry next(Progress progress) {
    String last = progress.lastLesson().orElse("");
    int from =
        Math.max(0, entries.stream().map(entry -> entry.lesson().id()).toList().indexOf(last));
    return IntStream.range(0, entries.size())
        .mapToObj(step -> entries.get((from + step) % entries.size()))
        .filter(
            entry ->
                !progress.lesson(entry.lesson().id()).finished()
                    && !progress.lesson(entry.lesson().id()).skipped())
        .findFirst()
        .orElseGet(
            () ->
                entries.stream()
                    .min(
                        Comparator.comparingInt(
                            entry -> progress.lesson(entry.lesson().id()).stars()))
                    .orElseThrow());
  }

  /** Returns how far a player has come, as in "3 of 36 lessons · ★ 8 of 108". */
  String summary(Progress progress) {
    List<Tally> tallies =
        entries.stream().map(entry -> progress.lesson(entry.lesson().id())).toList();
    return tallies.stream().filter(Tally::finished).count()
        + " of "
        + entries.size()
        + " lessons · ★ "
        + tallies.stream().mapToInt(Tally::stars).sum()
        + " of "
        + Stars.MOST * entries.size();
  }
}
