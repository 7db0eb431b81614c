package gridsweep.lesson;

import gridsweep.io.BadInputException;
import gridsweep.lab.runtime.UserContext;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.Judgement;
import gridsweep.lesson.attempt.Puzzle;
import gridsweep.lesson.file.FileKey;
import gridsweep.lesson.file.FileText;
import gridsweep.lesson.file.LessonScript;
import gridsweep.lesson.file.Stage;
import gridsweep.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;

/** Plays a lesson's stages by their solutions, wrong attempts and guesses, and reports faults. */
public final class Verifier {
  private static final int IDLE_PRESSES = 40;
  private static final int GUESSERS = 8;

  private final Lesson lesson;
  private final UserContext user;
  private final BiPredicate<Attempt, String> fits;

  /** Takes the test of whether an attempt, with a reply or a hint under it, fits the screen. */
  public Verifier(Lesson lesson, UserContext user, BiPredicate<Attempt, String> fits) {
    this.lesson = lesson;
    this.user = user;
    this.fits = fits;
  }

  /** Returns the first fault of each stage on these seeds, with its file and line. */
  public List<String> faults(long... seeds) {
    List<String> faults = new ArrayList<>();
    for (int stage = 0; stage < lesson.stages(); stage++) {
      try {
        for (long seed : seeds) {
          if (!verify(lesson.puzzle(stage, seed, 0, 0))) {
            break;
          }
        }
      } catch (BadInputException e) {
        faults.add(String.valueOf(e.getMessage()));
      }
    }
    return faults.stream().distinct().toList();
  }

  /** Verifies a puzzle, and tells whether another seed could give another one. */
  private boolean verify(Puzzle puzzle) {
    Stage stage = puzzle.stage();
    Attempt solved = begin(puzzle);
    if (!solved.task().isQuestion()) {
      verifyIdle(solved.another(puzzle, user));
    }
    requireFit(solved, stage.text.location(), "");
    solved
        .task()
        .hints()
        .forEach(hint -> requireFit(solved, hint.location(), "Hint: " + solved.say(hint)));
    play(solved, solved.task().solution());
    solved.requireWin();
    requireFit(solved, stage.praise);
    if (!solved.task().wrongAttempt().steps().isEmpty()) {
      verifyWrong(solved.another(puzzle, user));
    }
    verifyGuesses(puzzle, solved);
    return solved.picks().vary() || !stage.lessonVary.isEmpty();
  }

  private Attempt begin(Puzzle puzzle) {
    return new Attempt(puzzle, user, judgement -> {});
  }

  private void requireFit(Attempt attempt, FileText note) {
    requireFit(attempt, note.location(), attempt.say(note));
  }

  private void requireFit(Attempt attempt, FileKey key, String note) {
    if (!fits.test(attempt, note)) {
      throw key.fault(
          "too long for a window of 80×24: "
              + PlainText.quote(note.isEmpty() ? attempt.text() : note));
    }
  }

  private static void play(Attempt attempt, LessonScript script) {
    attempt.play(script);
    attempt.settle();
  }

  private void verifyWrong(Attempt attempt) {
    LessonScript wrong = attempt.task().wrongAttempt();
    play(attempt, wrong);
    if (attempt.won()) {
      throw wrong.location().fault("it wins");
    }
    if (attempt.judgement().filter(Judgement::foreseen).isEmpty()) {
      throw wrong
          .location()
          .fault("no mistake with a \"when\" answers it" + attempt.describeOutcome());
    }
    attempt.task().replies().forEach(reply -> requireFit(attempt, reply));
    for (Stage.MistakeReply mistake : attempt.stage().mistakes) {
      // A reply whose test fails may use names that have no value now.
      if (mistake.when().map(attempt::holds).orElse(true)) {
        requireFit(attempt, mistake.say());
      }
    }
  }

  private static boolean atPar(Attempt attempt) {
    return attempt.won()
        && Score.of(attempt.requireWin().cost(), attempt.par(), 0).stars() == Score.MOST_STARS;
  }

  private void verifyGuesses(Puzzle puzzle, Attempt solved) {
    FileKey task = puzzle.stage().key("task");
    solved
        .task()
        .guesses()
        .forEach(
            (line, way) -> {
              Attempt attempt = solved.another(puzzle, user);
              play(attempt, LessonScript.of(line, task));
              if (atPar(attempt)) {
                throw task.fault(way + " earns three stars: " + line);
              }
            });
    Random random = new Random(puzzle.seed());
    int winners = 0;
    for (int guesser = 0; guesser < GUESSERS; guesser++) {
      winners += winsByChance(solved.another(puzzle, user), random) ? 1 : 0;
    }
    // Whatever the question, a blind pick among a few answers is sometimes right.
    if (solved.task().isQuestion() ? winners == GUESSERS : winners > 0) {
      throw task.fault(
          "random keys earn three stars, for " + winners + " of " + GUESSERS + " players");
    }
  }

  private static boolean winsByChance(Attempt attempt, Random random) {
    Guesser guesser = new Guesser(attempt, random);
    for (int misses = 0; misses <= attempt.stage().freeTries && !attempt.over(); misses++) {
      guesser.guess();
    }
    return atPar(attempt);
  }

  /** Neither doing nothing nor holding Space down may earn three stars. */
  private static void verifyIdle(Attempt attempt) {
    FileKey goal = attempt.stage().key("goal");
    String check = attempt.offers("check") ? "check" : "";
    play(attempt, LessonScript.of(check, goal));
    if (attempt.won() || (attempt.task().ended(attempt) && attempt.task().solved(attempt))) {
      throw goal.fault("it holds before the player has done anything");
    }
    if (attempt.offers("sweep")) {
      play(attempt, LessonScript.of("sweep;".repeat(IDLE_PRESSES) + check, goal));
      if (atPar(attempt)) {
        throw goal.fault("sweeping on and on earns three stars; give the stage a cost");
      }
    }
  }
}
