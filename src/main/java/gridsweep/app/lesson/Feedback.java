package gridsweep.app.lesson;

import gridsweep.command.Confirmation;
import gridsweep.command.Numbers;
import gridsweep.formula.Values;
import gridsweep.lesson.LessonSession;
import gridsweep.lesson.Score;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.Judgement;
import gridsweep.progress.PuzzleRecord;
import gridsweep.view.theme.Role;
import java.util.ArrayList;
import java.util.List;

/** What is said under the task during one attempt: a hint, the reply to a miss, or praise. */
final class Feedback {
  static final String REPLAY = "A replay has the same luck, so it costs a star.";

  private final LessonSession session;

  /** The hint on show, until there are more misses than {@code hintedAfter}. */
  private String hint = "";

  private int hintedAfter;
  private int hintsAsked;

  Feedback(LessonSession session) {
    this.session = session;
  }

  /** Returns the latest hint, or "". */
  String hint() {
    return hint;
  }

  /** Puts the next hint on show, and says whether there are more. */
  String nextHint(boolean confirmed) {
    String show = session.beforeDue() ? "" : " :show plays the solution.";
    if (session.hints() == 0) {
      return "There is no hint for this task." + show;
    }
    // Its key lies between those that move the cursor.
    if (!confirmed && session.costsStars(PuzzleRecord.hinted(hintsAsked % session.hints() + 1))) {
      throw new Confirmation("This hint costs a star. Read it?", "hint force");
    }
    hint = "Hint: " + session.hint(hintsAsked++ % session.hints());
    hintedAfter = session.record().misses();
    return hintsAsked < session.hints() ? "i gives another hint." : "That is the last hint." + show;
  }

  /** Returns why a new attempt starts with fewer than three stars, or "". */
  String history() {
    PuzzleRecord record = session.record();
    if (session.scoredOnce() && record.stars() > 0) {
      return "Your first win at this one stands, so this is for practice.";
    }
    if (record.stars() == Score.MOST_STARS || session.score().stars() == Score.MOST_STARS) {
      return "";
    }
    if (record.shown()) {
      return "You have seen the solution of this one, so it earns no stars.";
    }
    return record.peeked()
        ? "You have had a peek at what this one hides, which costs a star."
        : "Your earlier help and misses here still count.";
  }

  List<TaskPanel.Note> notes() {
    Judgement judgement = session.attempt().judgement().orElse(null);
    if (judgement != null && judgement.won()) {
      return List.of(
          new TaskPanel.Note(praise() + againstPar(judgement.cost()) + penalties(), Role.GOOD),
          new TaskPanel.Note(judgement.reply(), Role.STRONG));
    }
    if (!hint.isEmpty() && hintedAfter == session.record().misses()) {
      return List.of(new TaskPanel.Note(hint, Role.ACCENT));
    }
    return judgement == null
        ? List.of()
        : List.of(new TaskPanel.Note(judgement.reply(), Role.WARNING));
  }

  private String praise() {
    int stars = session.score().stars();
    String word = session.attempt().task().isQuestion() ? "✓ Right! " : "✓ Done! ";
    return (stars == 0 ? "That is how. " : word) + Stars.of(stars).text();
  }

  /** Says what else has cost stars, since a win at par may lack some. */
  private String penalties() {
    List<String> causes = new ArrayList<>();
    if (session.freeMissesLeft() < 0) {
      causes.add(Numbers.count(-session.freeMissesLeft(), "wrong answer"));
    }
    if (session.record().hints() > 0) {
      causes.add(Numbers.count(session.record().hints(), "hint"));
    }
    if (session.record().peeked()) {
      causes.add("a peek");
    }
    return causes.isEmpty() ? "" : " (" + String.join(", ", causes) + ")";
  }

  private String againstPar(double cost) {
    Attempt attempt = session.attempt();
    String par = "par " + Values.shown(attempt.par());
    return attempt.task().unit().isEmpty() || attempt.gauge().contains(par)
        ? ""
        : "  " + attempt.task().unit() + " " + Values.shown(cost) + ", " + par;
  }

  /** Returns the message for a miss that has cost nothing, or "". */
  String freeMiss() {
    Attempt attempt = session.attempt();
    int left = session.freeMissesLeft();
    if (attempt.busy() || attempt.won() || attempt.judgement().isEmpty() || left < 0) {
      return "";
    }
    if (!attempt.task().missIsAnAnswer()) {
      return session.replayCostsAStar() ? REPLAY : "Running out costs no star.";
    }
    return "That cost no star. "
        + (left > 0 ? "Free misses left: " + left + "." : "The next miss does.");
  }
}
