package gridsweep.lesson;

import gridsweep.io.BadInputException;
import gridsweep.lab.runtime.UserContext;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.Judgement;
import gridsweep.lesson.attempt.Puzzle;
import gridsweep.lesson.attempt.Task;
import gridsweep.lesson.file.FileKey;
import gridsweep.lesson.file.LessonScript;
import gridsweep.lesson.file.Stage;
import gridsweep.text.PlainText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiPredicate;

/** Plays a lesson's stages by their own solutions and wrong attempts, and finds what is amiss. */
public final class Verifier {
  private static final int IDLE_PRESSES = 40;

  private final Lesson lesson;
  private final UserContext host;
  private final BiPredicate<Attempt, String> fits;

  /** Takes the test of whether an attempt, with a reply or a hint under it, fits the screen. */
  public Verifier(Lesson lesson, UserContext host, BiPredicate<Attempt, String> fits) {
    this.lesson = lesson;
    this.host = host;
    this.fits = fits;
  }

  /** Returns the first fault of each stage on these seeds, with its file and line. */
  public List<String> faults(long... seeds) {
    List<String> faults = new ArrayList<>();
    for (int stage = 0; stage < lesson.tasks().size(); stage++) {
      try {
        for (long seed : seeds) {
          // A stage that draws no numbers is the same for everyone.
          if (!verify(new Puzzle.Deal(lesson, stage, seed, 0, 0)) && lesson.vary().isEmpty()) {
            break;
          }
        }
      } catch (BadInputException e) {
        faults.add(String.valueOf(e.getMessage()));
      }
    }
    return faults.stream().distinct().toList();
  }

  private boolean verify(Puzzle.Deal deal) {
    Stage stage = lesson.stage(deal.stage());
    if (!stage.task.isQuestion()) {
      verifyIdle(deal, stage);
    }
    Attempt solved = begin(deal);
    look(solved, stage, "text", "");
    stage.hints.forEach(hint -> look(solved, stage, "hints", "Hint: " + solved.say(hint)));
    play(solved, stage.solution);
    if (!solved.won()) {
      throw stage.solution.place().fault("it does not win" + solved.outcome());
    }
    look(solved, stage, "praise", solved.say(stage.praise));
    if (!stage.wrong.steps().isEmpty()) {
      verifyWrong(begin(deal), stage);
    }

    return solved.varies();
  }

  private Attempt begin(Puzzle.Deal deal) {
    return new Attempt(deal, host, judgement -> {});
  }

  private void look(Attempt attempt, Stage stage, String key, String note) {
    if (!fits.test(attempt, note)) {
      throw new FileKey(stage.table, key)
          .fault(
              "too long for a window of 80×24: "
                  + PlainText.quote(note.isEmpty() ? attempt.text() : note));
    }
  }

  private static void play(Attempt attempt, LessonScript script) {
    attempt.follow(script);
    attempt.settle();
  }

  private void verifyWrong(Attempt attempt, Stage stage) {
    play(attempt, stage.wrong);
    if (attempt.won()) {
      throw stage.wrong.place().fault("it wins");
    }
    if (attempt.judgement().filter(Judgement::foreseen).isEmpty()) {
      throw stage.wrong.place().fault("no mistake with a \"when\" answers it" + attempt.outcome());
    }
    stage.choices.forEach(
        choice ->
            choice.reply().ifPresent(reply -> look(attempt, stage, "choices", attempt.say(reply))));
    for (Stage.Mistake mistake : stage.mistakes) {
      // Only a catch-all, or a reply whose test holds, is sure to have all that it speaks of.
      if (mistake.when().map(attempt::holds).orElse(true)) {
        look(attempt, stage, "mistakes", attempt.say(mistake.say()));
      }
    }
  }

  /** Neither doing nothing nor holding Space down may earn three stars. */
  private void verifyIdle(Puzzle.Deal deal, Stage stage) {
    Attempt attempt = begin(deal);
    if (stage.task.isChecked()) {
      play(attempt, LessonScript.of(List.of("check"), stage.goal.place()));
    }
    if (attempt.won() || (stage.task == Task.SCHEDULE && attempt.holds(stage.goal))) {
      throw stage.goal.place().fault("it holds before the player has done anything");
    }
    if (attempt.commands().find("sweep").isEmpty()) {
      return;
    }
    List<String> presses = new ArrayList<>(Collections.nCopies(IDLE_PRESSES, "sweep"));
    presses.add(stage.task.isChecked() ? "check" : "");
    play(attempt, LessonScript.of(presses, stage.goal.place()));
    if (attempt
        .judgement()
        .filter(
            judgement ->
                judgement.won()
                    && Score.of(judgement.cost(), attempt.par(), 0).stars() == Score.MOST_STARS)
        .isPresent()) {
      throw stage.goal.place().fault("sweeping on and on earns three stars; give the stage a cost");
    }
  }
}
