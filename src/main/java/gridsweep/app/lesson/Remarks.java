package gridsweep.app.lesson;

import gridsweep.lesson.Attempt;
import gridsweep.lesson.Score;
import gridsweep.lesson.Sitting;
import gridsweep.lesson.Verdict;
import gridsweep.lesson.formula.Values;
import gridsweep.progress.PuzzleRecord;
import gridsweep.view.theme.Role;
import java.util.List;

/** What is said under the task during one attempt: a hint, the reply to a miss, or praise. */
final class Remarks {
  private final Sitting sitting;

  /** The hint on show, which gives way to the reply to any miss after {@code hintedAfter}. */
  private String hint = "";

  private int hintedAfter;
  private int hintsAsked;

  Remarks(Sitting sitting) {
    this.sitting = sitting;
  }

  /** Returns the latest hint, or "". */
  String hint() {
    return hint;
  }

  /** Puts the next hint on show, and says whether there are more. */
  String nextHint() {
    if (sitting.hints() == 0) {
      return "There is no hint for this task. S shows the solution.";
    }
    hint = "Hint: " + sitting.hint(hintsAsked++ % sitting.hints());
    hintedAfter = sitting.record().misses();
    return hintsAsked < sitting.hints()
        ? "i gives another hint."
        : "That is the last hint. S shows the solution.";
  }

  /** Returns why a new attempt starts with fewer than three stars, or "". */
  String history() {
    PuzzleRecord record = sitting.record();
    if (sitting.scoredOnce() && record.stars() > 0) {
      return "Your first win at this one stands, so this is for practice.";
    }
    if (record.stars() == Score.MOST_STARS || sitting.score().stars() == Score.MOST_STARS) {
      return "";
    }
    return record.shown()
        ? "You have seen the solution of this one, so it earns no stars."
        : "Your earlier hints and misses at this task still count.";
  }

  List<Briefing.Note> notes() {
    Verdict verdict = sitting.attempt().verdict().orElse(null);
    if (verdict != null && verdict.won()) {
      return List.of(
          new Briefing.Note(cheer() + againstPar(verdict.cost()), Role.GOOD),
          new Briefing.Note(verdict.reply(), Role.STRONG));
    }
    if (!hint.isEmpty() && hintedAfter == sitting.record().misses()) {
      return List.of(new Briefing.Note(hint, Role.ACCENT));
    }
    return verdict == null ? List.of() : List.of(new Briefing.Note(verdict.reply(), Role.WARNING));
  }

  private String cheer() {
    int stars = sitting.score().stars();
    String word = sitting.attempt().task().isQuestion() ? "✓ Right! " : "✓ Done! ";
    return (stars == 0 ? "That is how. " : word) + Stars.of(stars).text();
  }

  private String againstPar(double cost) {
    Attempt attempt = sitting.attempt();
    return attempt.unit().isEmpty()
        ? ""
        : "  " + attempt.unit() + " " + Values.shown(cost) + ", par " + Values.shown(attempt.par());
  }

  /** Returns the news that the attempt has just missed at no cost, or "". */
  String freeMiss() {
    Attempt attempt = sitting.attempt();
    int left = sitting.freeMissesLeft();
    if (attempt.busy() || attempt.won() || attempt.verdict().isEmpty() || left < 0) {
      return "";
    }
    return "That cost no star. "
        + (left > 0 ? "Free misses left: " + left + "." : "The next miss does.");
  }
}
