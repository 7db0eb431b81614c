package gridsweep.app.home;

import gridsweep.app.Navigator;
import gridsweep.app.lesson.LessonScreen;
import gridsweep.app.lesson.Sequel;
import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.lab.runtime.UserContext;
import gridsweep.lesson.Glossary;
import gridsweep.lesson.Score;
import gridsweep.lesson.challenge.Challenge;
import gridsweep.lesson.challenge.Mode;
import gridsweep.progress.Progress;
import gridsweep.progress.Subject;
import gridsweep.progress.Tally;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One player's ways between home, lessons and challenges. It loads nothing until it is used. */
public final class Journey {
  private static final String DAILY = "daily";

  private final Navigator navigator;
  private final UserContext host;
  private final Enrolment enrolment;
  private final Progress progress;
  private @Nullable CompletableFuture<Syllabus> syllabus;
  private @Nullable HomeScreen home;
  private @Nullable Random chance;

  public Journey(Navigator navigator, UserContext host, Enrolment enrolment) {
    this.navigator = navigator;
    this.host = host;
    this.enrolment = enrolment;
    progress = enrolment.progress();
  }

  /** Returns the commands that lead into the game, from any screen. */
  public List<Command> commands() {
    return List.of(
        Command.of("home", "The home screen", arguments -> showHome()),
        Command.of(
                "lesson [LESSON]",
                "The campaign's map, or a lesson by number or name",
                this::lesson)
            .completing(() -> syllabus().ids()),
        Command.of(
                "challenge [WHICH…]",
                "The challenges, or one: a code, daily, or a mode and level as in walk 3",
                this::challenge)
            .completing(
                () ->
                    Stream.concat(Stream.of(DAILY), Stream.of(Mode.values()).map(Mode::label))
                        .toList()));
  }

  public String showHome() {
    if (home == null) {
      home = new HomeScreen(navigator, this);
    }
    navigator.showOnly(home);
    return "";
  }

  UserContext host() {
    return host;
  }

  Progress progress() {
    return progress;
  }

  boolean inClass() {
    return enrolment.inClass();
  }

  /** Starts to load the lessons and the progress, side by side, unless that has begun. */
  void load() {
    if (syllabus == null) {
      progress.loadInBackground(host.wake());
      syllabus = CompletableFuture.supplyAsync(enrolment.syllabus());
    }
  }

  /** Tells whether the lessons and the progress can be read without waiting. */
  boolean loaded() {
    return syllabus != null && syllabus.isDone() && progress.loaded();
  }

  Syllabus syllabus() {
    load();
    return Objects.requireNonNull(syllabus).join();
  }

  LocalDate today() {
    return LocalDate.now(enrolment.clock());
  }

  private String lesson(Arguments arguments) {
    if (arguments.hasNext()) {
      Syllabus.Entry entry = syllabus().find(arguments.word());
      showHome();
      return play(entry);
    }
    showHome();
    navigator.open(new AtlasScreen(navigator, this, new CampaignAtlas(this)));
    return "";
  }

  /** Opens a lesson, from which the next one follows. */
  String play(Syllabus.Entry entry) {
    Optional<Syllabus.Entry> after = syllabus().after(entry);
    Sequel sequel =
        new Sequel(
            "Lesson " + entry.number(),
            after.map(Syllabus.Entry::title).orElse(""),
            score -> {},
            () -> after.ifPresentOrElse(this::play, () -> navigator.execute("lesson")));
    LessonScreen.open(navigator, host, entry.lesson(), entry.glossary(), progress, sequel);
    return "";
  }

  private String challenge(Arguments arguments) {
    Challenge chosen = arguments.hasNext() ? chosen(arguments) : null;
    showHome();
    navigator.open(new AtlasScreen(navigator, this, new ChallengeAtlas(this)));
    return chosen == null ? "" : play(chosen);
  }

  private Challenge chosen(Arguments arguments) {
    if (arguments.flag(DAILY)) {
      return Challenge.daily(today());
    }
    for (Mode mode : Mode.values()) {
      if (arguments.flag(mode.label())) {
        return fresh(mode, arguments.hasNext() ? (int) arguments.whole(1, Challenge.LEVELS) : 1);
      }
    }
    return Challenge.parse(arguments.rest());
  }

  Challenge fresh(Mode mode, int level) {
    if (chance == null) {
      chance = new Random(progress.seed() ^ enrolment.clock().millis());
    }
    return Challenge.drawn(mode, level, chance);
  }

  /** Opens a challenge. Another follows it, a level up once this level has its three stars. */
  String play(Challenge challenge) {
    boolean daily = challenge.equals(Challenge.daily(today()));
    Sequel sequel =
        new Sequel(
            (daily ? "Daily " : "") + challenge.code(),
            daily ? "" : "another world, a level up after three stars",
            score -> keep(challenge, score),
            daily ? () -> {} : () -> playAfter(challenge));
    LessonScreen.open(navigator, host, challenge.lesson(), Glossary.builtIn(), progress, sequel);
    return "";
  }

  /** Counts a win towards the best of its mode and level. */
  private void keep(Challenge challenge, Score score) {
    progress.add(
        Subject.mode(challenge.mode().label(), challenge.level()),
        Tally.winning(score.stars(), score.points()).plus(Tally.ATTEMPT));
  }

  private void playAfter(Challenge last) {
    int rise = progress.tally(last.subject()).stars() == Score.MOST_STARS ? 1 : 0;
    play(fresh(last.mode(), Math.min(Challenge.LEVELS, last.level() + rise)));
  }
}
