package gridsweep.lesson;

import gridsweep.command.CommandException;
import gridsweep.lab.Lab;
import gridsweep.lab.runtime.UserContext;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.Judgement;
import gridsweep.lesson.file.Stage;
import gridsweep.progress.Assignment;
import gridsweep.progress.Checkpoint;
import gridsweep.progress.Coursework.WorkResult;
import gridsweep.progress.PlayerProgress;
import gridsweep.progress.PlayerResult;
import gridsweep.progress.ProgressChange;
import gridsweep.progress.PuzzleRecord;
import gridsweep.progress.Subject;
import java.util.HashSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One player's run of a lesson or challenge: its stages in turn, the help taken, and the stars.
 * Each event is stored before the player sees its outcome, so leaving gains and loses nothing.
 *
 * <p>Misses and help go on two records. The puzzle's lasts for good, and counts whenever the same
 * numbers come up. The stage's lasts for this run, and counts after a retry with other numbers.
 */
public final class LessonSession {
  /** How many rounds to look through for numbers that can still earn all their stars. */
  private static final int MOST_ROUNDS = 6;

  private final Lesson lesson;
  private final Subject subject;
  private final UserContext user;
  private final PlayerProgress progress;
  private final Consumer<Score> finished;
  private Checkpoint at;
  private Attempt attempt;
  private PuzzleRecord record = PuzzleRecord.NONE;
  private @Nullable Score earned;

  /** Whether this attempt was the first to see the puzzle's luck, which only later ones pay for. */
  private boolean firstToPeek;

  /**
   * Opens a lesson where the player left it, or else begins a new run.
   *
   * @param finished is told of the win as soon as it is stored
   */
  public LessonSession(
      Lesson lesson, UserContext user, PlayerProgress progress, Consumer<Score> finished) {
    this.lesson = lesson;
    this.user = user;
    this.progress = progress;
    this.finished = finished;
    subject = lesson.subject();
    Optional<Checkpoint> last = progress.checkpoint(lesson.edition());
    Optional<Checkpoint> unfinished = last.filter(run -> run.stage() < lesson.stages());
    Checkpoint from =
        unfinished.orElseGet(() -> newRun(last.map(run -> run.round() + 1).orElse(0)));
    boolean untouched = progress.puzzle(stageKey(from)).equals(PuzzleRecord.NONE);
    begin(
        from,
        untouched ? MOST_ROUNDS : 1,
        unfinished.isPresent() ? PlayerResult.NONE : PlayerResult.ATTEMPT);
  }

  private Checkpoint newRun(int round) {
    return new Checkpoint(progress.result(subject).attempts(), 0, round, Score.MOST_STARS, 0);
  }

  /** Sets a stage up, in the first of {@code draws} rounds whose numbers have cost no stars. */
  private void begin(Checkpoint from, int rounds, PlayerResult gain) {
    attempt = attemptAt(from);
    at = from;
    Set<String> seen = new HashSet<>();
    Attempt drawn = attempt;
    for (int round = from.round(); seen.add(drawn.fingerprint()); ) {
      if (starsLeft(progress.puzzle(puzzleKey(drawn))) == Score.MOST_STARS) {
        attempt = drawn;
        at = from.inRound(round);
      } else if (drawn.picks().vary() && seen.size() < rounds) {
        drawn = attemptAt(from.inRound(++round));
      }
    }
    earned = null;
    firstToPeek = false;
    attempt.onReveal(this::revealed);
    save(
        noting(
            new ProgressChange().add(subject, gain).set(lesson.edition(), at),
            WorkResult.OPENED,
            "",
            ""));
  }

  private Attempt attemptAt(Checkpoint where) {
    return new Attempt(
        lesson.puzzle(where.stage(), progress.seed(), where.run(), where.round()),
        user,
        this::judged);
  }

  /** A challenge's code names its one puzzle. */
  private PuzzleRecord.Id puzzleKey(Attempt drawn) {
    return new PuzzleRecord.Id(subject, subject.isChallenge() ? "" : drawn.fingerprint());
  }

  private PuzzleRecord.Id stageKey(Checkpoint where) {
    return new PuzzleRecord.Id(subject, "run " + where.run() + " stage " + where.stage());
  }

  private ProgressChange event(PuzzleRecord event, PlayerResult gain) {
    return new ProgressChange()
        .add(puzzleKey(attempt), event)
        .add(stageKey(at), event)
        .add(subject, gain);
  }

  /** Adds an event to the record that an assignment is marked from. */
  private ProgressChange noting(
      ProgressChange change, WorkResult result, String answer, String mistake) {
    lesson
        .homework()
        .ifPresent(homework -> change.add(homework.work(stage(), result, answer, mistake)));
    return change;
  }

  private ProgressChange noting(ProgressChange change, Judgement judgement) {
    String mistake =
        judgement.won() || !judgement.foreseen() || lesson.homework().isEmpty()
            ? ""
            : attempt.stage().mistakes.stream()
                .filter(each -> each.when().filter(attempt::holds).isPresent())
                .map(Stage.MistakeReply::test)
                .findFirst()
                .orElse("");
    return noting(
        change,
        judgement.won() ? WorkResult.RIGHT : WorkResult.WRONG,
        attempt.task().given(attempt, judgement),
        mistake);
  }

  private void save(ProgressChange change) {
    progress.save(change);
    refresh();
  }

  /** Another window may have added to the records. */
  private void refresh() {
    PuzzleRecord puzzle = progress.puzzle(puzzleKey(attempt));
    record = (firstToPeek ? puzzle.withoutPeek() : puzzle).union(progress.puzzle(stageKey(at)));
  }

  /** If the player leaves now, other numbers come next, where the stage has any. */
  private void revealed() {
    firstToPeek = !progress.puzzle(puzzleKey(attempt)).peeked();
    save(
        new ProgressChange()
            .add(puzzleKey(attempt), PuzzleRecord.PEEKED)
            .set(lesson.edition(), at.inRound(at.round() + 1)));
  }

  /** Tells whether another attempt would be at the same puzzle, and for a star less. */
  public boolean replayCostsAStar() {
    return firstToPeek && !attempt.picks().vary() && costsStars(PuzzleRecord.PEEKED);
  }

  private void judged(Judgement judgement) {
    if (!judgement.won()) {
      // A reply that ends the attempt may give the answer, so other numbers must come next.
      Checkpoint next = attempt.over() ? at.inRound(at.round() + 1) : at;
      ProgressChange miss =
          attempt.task().missIsAnAnswer()
              ? noting(event(PuzzleRecord.MISS, PlayerResult.MISS), judgement)
              : new ProgressChange();
      save(miss.set(lesson.edition(), next));
      if (attempt.over() && attempt.task().isQuestion() && beforeDue()) {
        attempt.withholdReply("That is not it. Until this is due, the answer is not explained.");
      }
      return;
    }
    refresh();
    Score score = score(record, judgement.cost());
    earned = score;
    Score total = total();
    Checkpoint next = nextStage();
    ProgressChange change = noting(new ProgressChange().set(lesson.edition(), next), judgement);
    change.add(puzzleKey(attempt), PuzzleRecord.won(score.stars(), score.points()));
    // A lesson that was shown is finished, so the campaign goes on. A challenge is not.
    boolean finishes = onLastStage() && (total.stars() > 0 || !subject.isChallenge());
    if (finishes) {
      change.add(subject, PlayerResult.winning(total.stars(), total.points()));
    } else if (!onLastStage()) {
      change.add(subject, PlayerResult.reaching(next.stage()));
    }
    save(change);
    if (finishes) {
      finished.accept(total);
    }
  }

  private Checkpoint nextStage() {
    Score total = total();
    return new Checkpoint(at.run(), at.stage() + 1, at.round(), total.stars(), total.points());
  }

  public Lesson lesson() {
    return lesson;
  }

  public Attempt attempt() {
    return attempt;
  }

  /** Returns the stage under way, counted from 0. */
  public int stage() {
    return at.stage();
  }

  public boolean onLastStage() {
    return stage() == lesson.stages() - 1;
  }

  /** Returns the misses and the help that count against the attempt, and its puzzle's best win. */
  public PuzzleRecord record() {
    return record;
  }

  /** Returns how many more misses cost nothing; below zero, that many have cost a star. */
  public int freeMissesLeft() {
    return attempt.stage().freeTries - record.misses();
  }

  /** Tells whether the puzzle's first win is its last score, since that win gives it away. */
  public boolean scoredOnce() {
    return subject.isChallenge() || attempt.task().parIsTheAnswer();
  }

  private Score score(PuzzleRecord past, double cost) {
    if (scoredOnce() && past.stars() > 0) {
      return new Score(past.stars(), past.points());
    }
    int misses = Math.max(0, past.misses() - attempt.stage().freeTries);
    int penalties = misses + past.hints() + (past.peeked() ? 1 : 0);
    return past.shown() ? Score.SHOWN : Score.of(cost, attempt.par(), penalties);
  }

  /** Returns this attempt's score: once it is won, or else the most that it can still earn. */
  public Score score() {
    return earned == null ? score(record, attempt.par()) : earned;
  }

  /** Returns the score of the run so far. A puzzle that was won before counts with its best. */
  public Score total() {
    Score stage = score().orBetter(new Score(record.stars(), record.points()));
    return new Score(at.stars(), at.points()).and(stage);
  }

  private int starsLeft(PuzzleRecord past) {
    return Math.max(past.stars(), score(past, attempt.par()).stars());
  }

  /** Tells whether some help would lower the stars that this puzzle can earn. */
  public boolean costsStars(PuzzleRecord help) {
    return starsLeft(record.plus(help)) < starsLeft(record);
  }

  /** Returns how many hints the stage has. */
  public int hints() {
    return attempt.task().hints().size();
  }

  /** Returns a hint, counted from 0. Each costs a star the first time. */
  public String hint(int index) {
    ProgressChange read =
        event(
            PuzzleRecord.hinted(index + 1),
            index < record.hints() ? PlayerResult.NONE : PlayerResult.HINT);
    save(
        index < record.hints()
            ? read
            : noting(read, WorkResult.HINT, String.valueOf(index + 1), ""));
    return attempt.say(attempt.task().hints().get(index));
  }

  /** Returns what the free lab counts as: a hint in a lesson, and the solution in a challenge. */
  public PuzzleRecord freeLabCountsAs() {
    return subject.isChallenge() ? PuzzleRecord.SHOWN : PuzzleRecord.PEEKED;
  }

  /** Tells whether the solution and the free lab are off, because an assignment is not yet due. */
  public boolean beforeDue() {
    return lesson.homework().filter(Homework::beforeDue).isPresent();
  }

  /** Refuses if the solution may not be shown. */
  public void requireSolution() {
    Optional<Assignment> assignment =
        lesson.homework().filter(Homework::beforeDue).map(homework -> homework.assignment().get());
    if (assignment.isPresent()) {
      throw new CommandException(
          "That is off until "
              + assignment.get().name()
              + " is due, on "
              + assignment.get().dueText()
              + ".");
    }
  }

  /** Refuses if the free lab may not be opened. */
  public void requireFreeLab() {
    requireSolution();
    user.worlds().requireOpen(attempt.lab().world());
  }

  /** Returns the tries left at this stage, where an assignment limits them. */
  public OptionalInt triesLeft() {
    return lesson
        .homework()
        .map(homework -> homework.triesLeft(progress, stage()))
        .orElse(OptionalInt.empty());
  }

  public boolean outOfTries() {
    return triesLeft().orElse(1) == 0;
  }

  /** Opens a copy of the lab, where every answer can be read. */
  public Lab freeLab() {
    requireFreeLab();
    if (!attempt.won() || costsStars(freeLabCountsAs())) {
      save(
          noting(
              event(
                  freeLabCountsAs(),
                  subject.isChallenge() ? PlayerResult.SHOWN : PlayerResult.HINT),
              WorkResult.SHOWN,
              "the free lab",
              ""));
    }
    return attempt.copyOfLab(user);
  }

  /** Has a try that is being watched judged now: it has given its result away, so it counts. */
  public void finishTry() {
    if (!attempt.over() && !record.shown()) {
      attempt.settle();
    }
  }

  /** Begins this stage again, with other numbers if it has any. Misses and hints still count. */
  public void retry() {
    finishTry();
    begin(at.inRound(at.round() + 1), MOST_ROUNDS, PlayerResult.NONE);
  }

  /** Begins this stage again, and lets its solution play. */
  public void showSolution() {
    requireSolution();
    begin(at, 1, PlayerResult.NONE);
    save(
        noting(
            event(PuzzleRecord.SHOWN, PlayerResult.SHOWN), WorkResult.SHOWN, "the solution", ""));
    attempt.play(attempt.task().solution());
  }

  /** Goes on from a stage that has been won, or has no tries left. */
  public void advance() {
    if (outOfTries()) {
      earned = Score.SHOWN;
    }
    begin(nextStage(), MOST_ROUNDS, PlayerResult.NONE);
  }

  /** Begins a new run, with other numbers where the lesson has any. */
  public void restart() {
    finishTry();
    begin(newRun(at.round() + 1), MOST_ROUNDS, PlayerResult.ATTEMPT);
  }

  public void skip() {
    progress.add(subject, PlayerResult.SKIP);
  }
}
