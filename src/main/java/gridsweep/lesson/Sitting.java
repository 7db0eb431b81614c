package gridsweep.lesson;

import gridsweep.lab.Lab;
import gridsweep.lab.runtime.UserContext;
import gridsweep.progress.Progress;
import gridsweep.progress.Tally;
import java.util.List;
import java.util.function.Consumer;

/** One player's way through a lesson: its stages in turn, the help taken, and the stars. */
public final class Sitting {
  /** How the earlier stages went is not stored, so a lesson that is resumed cannot be perfect. */
  private static final Score RESUMED = new Score(2, 0);

  private final Lesson lesson;
  private final UserContext host;
  private final Progress progress;
  private final Consumer<Score> finished;
  private final long seed;
  private Score earlier;
  private int stage;
  private int round;
  private int misses;
  private int hints;
  private int looks;
  private boolean shown;
  private Attempt attempt;

  /**
   * Opens a lesson where the player left it, or at its start if it has been won before.
   *
   * @param finished hears of the win as soon as it is stored, and, as a score of no stars, of a
   *     solution that is shown and so ends the stakes
   */
  public Sitting(Lesson lesson, UserContext host, Progress progress, Consumer<Score> finished) {
    this.lesson = lesson;
    this.host = host;
    this.progress = progress;
    this.finished = finished;
    Tally tally = progress.lesson(lesson.id());
    seed = progress.seed() + tally.attempts();
    stage = tally.finished() ? 0 : Math.min(tally.stage(), lesson.tasks().size() - 1);
    earlier = stage == 0 ? Score.FULL_STARS : RESUMED;
    shown = lesson.stakes() == Stakes.NONE;
    attempt = deal(stage, 0);
    progress.attempt(lesson.id());
  }

  private Attempt deal(int index, int turn) {
    return new Attempt(new Puzzle.Deal(lesson, index, seed, turn), host, this::judged);
  }

  private void judged(Verdict verdict) {
    if (!verdict.won()) {
      misses++;
    } else if (onLastStage()) {
      Score total = total();
      progress.finish(lesson.id(), total.stars(), total.points());
      finished.accept(total);
    } else if (total().stars() > 0) {
      progress.reach(lesson.id(), stage + 1);
    }
  }

  public Lesson lesson() {
    return lesson;
  }

  public Attempt attempt() {
    return attempt;
  }

  /** Returns the stage under way, counted from 0. */
  public int stage() {
    return stage;
  }

  public boolean onLastStage() {
    return stage == lesson.tasks().size() - 1;
  }

  public int misses() {
    return misses;
  }

  /** Returns how many more misses cost nothing; below zero, that many have cost a star. */
  public int freeMissesLeft() {
    return lesson.stage(stage).freeTries - misses;
  }

  /** Returns this stage's score: once it is won, or else the most that it can still earn. */
  public Score score() {
    int slips = Math.max(0, -freeMissesLeft()) + hints + looks;
    double cost = attempt.verdict().filter(Verdict::won).map(Verdict::cost).orElse(attempt.par());
    return shown ? Score.SHOWN : Score.of(cost, attempt.par(), slips);
  }

  /** Returns the score of all stages so far, this one included. */
  public Score total() {
    return earlier.and(score());
  }

  /** Takes the next hint, if one is left, and returns all that have been taken. */
  public List<String> hint() {
    if (hintsLeft() > 0) {
      hints++;
      progress.hint(lesson.id());
    }
    return hints();
  }

  /** Returns the hints that have been taken. */
  public List<String> hints() {
    return lesson.stage(stage).hints.subList(0, hints).stream().map(attempt::say).toList();
  }

  public int hintsLeft() {
    return lesson.stage(stage).hints.size() - hints;
  }

  /**
   * Opens a copy of the lab, where every answer can be read; before a win that counts as a hint,
   * and in a puzzle that never varies as seeing the solution.
   */
  public Lab freeLab() {
    looks += attempt.won() ? 0 : 1;
    if (!attempt.won() && lesson.stakes() == Stakes.UNTIL_SHOWN) {
      giveAway();
    }
    return attempt.copyOfLab(host);
  }

  /** Begins this stage again, with other numbers if it has any. Misses and hints still count. */
  public void retry() {
    // A try that is being watched has told its result already, so it counts.
    if (!shown) {
      attempt.settle();
    }
    attempt = deal(stage, round + 1);
    round++;
  }

  /** Begins this stage again, and lets its solution play. */
  public void showSolution() {
    attempt = deal(stage, round);
    giveAway();
    attempt.follow(lesson.stage(stage).solution);
  }

  private void giveAway() {
    shown = true;
    if (lesson.stakes() == Stakes.UNTIL_SHOWN) {
      finished.accept(Score.SHOWN);
    }
  }

  /** Goes on from a stage that has been won. */
  public void advance() {
    begin(stage + 1, total());
  }

  /** Begins the whole lesson again, with all the stars that its stakes still allow. */
  public void restart() {
    begin(0, Score.FULL_STARS);
    progress.attempt(lesson.id());
  }

  private void begin(int index, Score before) {
    attempt = deal(index, round + 1);
    round++;
    stage = index;
    earlier = before;
    misses = 0;
    hints = 0;
    looks = 0;
    shown &= lesson.stakes() != Stakes.EACH_RUN;
  }

  public void skip() {
    progress.skip(lesson.id());
  }
}
