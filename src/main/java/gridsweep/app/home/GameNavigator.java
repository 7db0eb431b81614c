package gridsweep.app.home;

import gridsweep.app.Navigator;
import gridsweep.app.lesson.LessonContext;
import gridsweep.app.lesson.LessonScreen;
import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.course.AssignmentStatus;
import gridsweep.course.Syllabus;
import gridsweep.lab.runtime.UserContext;
import gridsweep.lesson.Glossary;
import gridsweep.lesson.Homework;
import gridsweep.lesson.Lesson;
import gridsweep.lesson.Score;
import gridsweep.lesson.challenge.Challenge;
import gridsweep.lesson.challenge.ChallengeMode;
import gridsweep.progress.Assignment;
import gridsweep.progress.PlayerProgress;
import gridsweep.progress.PlayerResult;
import gridsweep.progress.Subject;
import gridsweep.progress.Transcript;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes one player between home, lessons and challenges. It loads nothing until it is used. */
public final class GameNavigator {
  private static final String DAILY = "daily";

  private final Navigator navigator;
  private final UserContext user;
  private final GameSettings settings;
  private final PlayerProgress progress;
  private @Nullable CompletableFuture<LessonList> lessons;
  private @Nullable HomeScreen home;
  private @Nullable Random random;

  public GameNavigator(Navigator navigator, UserContext user, GameSettings settings) {
    this.navigator = navigator;
    this.user = user;
    this.settings = settings;
    progress = settings.progress();
  }

  /** Returns the commands that lead into the game, from any screen. */
  public List<Command> commands() {
    return List.of(
        Command.of("home", "The home screen", arguments -> showHome()),
        Command.of(
                "assignments",
                "What is due, and what you have done",
                arguments -> showAssignments())
            .when(() -> !syllabus().assignments().isEmpty()),
        Command.of(
                "lesson [LESSON]",
                "The campaign's map, or a lesson by number or name",
                this::lesson)
            .completing(() -> lessons().ids()),
        Command.of(
                "challenge [WHICH…]",
                "The challenges, or one: a code, daily, or a mode and level as in walk 3",
                this::challenge)
            .completing(
                () ->
                    Stream.concat(
                            Stream.of(DAILY),
                            Stream.of(ChallengeMode.values()).map(ChallengeMode::label))
                        .toList()));
  }

  public String showHome() {
    if (home == null) {
      home = new HomeScreen(navigator, this);
    }
    navigator.showOnly(home);
    return "";
  }

  UserContext user() {
    return user;
  }

  PlayerProgress progress() {
    return progress;
  }

  Syllabus syllabus() {
    return settings.syllabus().get();
  }

  Instant now() {
    return settings.clock().instant();
  }

  /**
   * Returns the assignment to show first: one with work left, and of those the next that is due.
   */
  Optional<AssignmentStatus> mostPressing() {
    Transcript transcript = progress.transcript();
    Instant now = now();
    return syllabus().assignments().stream()
        .map(assignment -> new AssignmentStatus(assignment, transcript, now))
        .min(
            Comparator.comparing((AssignmentStatus status) -> status.assignment().isLate(now))
                .thenComparing(
                    status -> status.assignment().parts().stream().allMatch(status::isDone))
                .thenComparing(status -> Duration.between(now, status.assignment().due()).abs()));
  }

  private String showAssignments() {
    showHome();
    navigator.open(new AssignmentsScreen(navigator, this));
    return "";
  }

  /** Opens a lesson for an assignment. Its stars count in the campaign too. */
  String play(Assignment assignment, Assignment.AssignmentPart part) {
    Syllabus syllabus = syllabus();
    Lesson lesson = syllabus.lessons().get(part.name());
    if (lesson == null) {
      throw new CommandException("Your instructor has just withdrawn that lesson.");
    }
    Homework homework =
        new Homework(
            () -> syllabus().assignment(assignment.name()).orElse(assignment),
            part,
            settings.clock());
    LessonContext context =
        new LessonContext(
            assignment.name() + (assignment.isLate(now()) ? " (late)" : ""),
            "",
            score ->
                progress.add(
                    lesson.subject(),
                    PlayerResult.winning(score.stars(), score.points()).plus(PlayerResult.ATTEMPT)),
            this::showAssignments,
            () -> "");
    LessonScreen.open(navigator, user, lesson.as(homework), syllabus.glossary(), progress, context);
    return "";
  }

  boolean inClass() {
    return settings.inClass();
  }

  /** Starts to load the lessons and the progress, in parallel, unless that has begun. */
  void load() {
    if (lessons == null) {
      progress.loadInBackground(user.loop()::wake);
      lessons = CompletableFuture.supplyAsync(settings.lessons());
    }
  }

  /** Tells whether the lessons and the progress can be read without waiting. */
  boolean loaded() {
    return lessons != null && lessons.isDone() && progress.loaded();
  }

  LessonList lessons() {
    load();
    return Objects.requireNonNull(lessons).join();
  }

  Daily today() {
    return new Daily(LocalDate.now(settings.clock()), progress);
  }

  private String lesson(Arguments arguments) {
    if (arguments.hasNext()) {
      LessonList.NumberedLesson entry = lessons().find(arguments.word());
      showHome();
      return play(entry);
    }
    showHome();
    navigator.open(new LevelMapScreen(navigator, this, LevelMap.campaign(this)));
    return "";
  }

  /** Opens a lesson, from which the next one follows. */
  String play(LessonList.NumberedLesson entry) {
    Optional<Assignment> assigned = syllabus().withLesson(entry.lesson().id(), now());
    if (assigned.isPresent()) {
      return play(assigned.get(), assigned.get().part(entry.lesson().id()).orElseThrow());
    }
    if (!syllabus().assignments().isEmpty()) {
      entry.lesson().worlds().forEach(user.worlds()::requireOpen);
    }
    Optional<LessonList.NumberedLesson> after = lessons().after(entry);
    LessonContext context =
        new LessonContext(
            "Lesson " + entry.number(),
            after.map(LessonList.NumberedLesson::title).orElse(""),
            score -> {},
            () -> goOnFrom(entry),
            () -> "");
    LessonScreen.open(navigator, user, entry.lesson(), entry::glossary, progress, context);
    return "";
  }

  /** Winning a chapter's last lesson is an occasion. */
  private void goOnFrom(LessonList.NumberedLesson entry) {
    Optional<LessonList.NumberedLesson> after = lessons().after(entry);
    String last = entry.result(progress).finished() ? "challenge" : "lesson";
    Runnable goOn = () -> after.ifPresentOrElse(this::play, () -> navigator.execute(last));
    boolean sameChapter = after.filter(next -> next.chapter().equals(entry.chapter())).isPresent();
    if (sameChapter || !entry.result(progress).finished()) {
      goOn.run();
      return;
    }
    List<LessonList.NumberedLesson> counted =
        lessons().entries().stream()
            .filter(each -> after.isEmpty() || each.chapter().equals(entry.chapter()))
            .toList();
    navigator.open(
        new MilestoneScreen(
            navigator,
            progress,
            counted,
            after.map(next -> next.chapter().title()).orElse(""),
            goOn));
  }

  private String challenge(Arguments arguments) {
    Challenge chosen = arguments.hasNext() ? chosen(arguments) : null;
    showHome();
    navigator.open(new LevelMapScreen(navigator, this, LevelMap.challenges(this)));
    return chosen == null ? "" : play(chosen);
  }

  private Challenge chosen(Arguments arguments) {
    if (arguments.flag(DAILY)) {
      return today().challenge();
    }
    for (ChallengeMode mode : ChallengeMode.values()) {
      if (arguments.flag(mode.label())) {
        return fresh(mode, arguments.hasNext() ? (int) arguments.whole(1, Challenge.LEVELS) : 1);
      }
    }
    return Challenge.parse(arguments.rest());
  }

  Challenge fresh(ChallengeMode mode, int level) {
    if (random == null) {
      random = new Random(progress.seed() ^ settings.clock().millis());
    }
    return Challenge.drawn(mode, level, random);
  }

  /** Opens a challenge. Another follows it, a level up once this level has its three stars. */
  String play(Challenge challenge) {
    Daily today = today();
    boolean daily = challenge.equals(today.challenge());
    LessonContext context =
        new LessonContext(
            (daily ? "Daily " : "") + challenge.code(),
            daily ? "" : "another world, a level up after three stars",
            score -> {
              recordWin(challenge, score);
              if (daily) {
                today.record(score);
              }
            },
            daily ? () -> {} : () -> playAfter(challenge),
            () -> daily ? today.result() : "");
    LessonScreen.open(navigator, user, challenge.lesson(), Glossary::builtIn, progress, context);
    return "";
  }

  /** Counts a win towards the best of its mode and level. */
  private void recordWin(Challenge challenge, Score score) {
    progress.add(
        Subject.mode(challenge.mode().label(), challenge.level()),
        PlayerResult.winning(score.stars(), score.points()).plus(PlayerResult.ATTEMPT));
  }

  private void playAfter(Challenge last) {
    int rise = progress.result(last.subject()).stars() == Score.MOST_STARS ? 1 : 0;
    play(fresh(last.mode(), Math.min(Challenge.LEVELS, last.level() + rise)));
  }
}
