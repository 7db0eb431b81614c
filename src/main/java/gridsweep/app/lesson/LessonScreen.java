package gridsweep.app.lesson;

import gridsweep.app.Event;
import gridsweep.app.Navigator;
import gridsweep.app.Screen;
import gridsweep.app.lab.Cursor;
import gridsweep.app.lab.Heading;
import gridsweep.app.lab.screen.LabScreen;
import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandTable;
import gridsweep.command.Confirmation;
import gridsweep.feature.play.Play;
import gridsweep.io.BadInputException;
import gridsweep.lab.runtime.UserContext;
import gridsweep.lesson.Glossary;
import gridsweep.lesson.Lesson;
import gridsweep.lesson.LessonSession;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.Judgement;
import gridsweep.lesson.file.Layer;
import gridsweep.progress.PlayerProgress;
import gridsweep.progress.PuzzleRecord;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.canvas.Rect;
import gridsweep.view.theme.Role;
import gridsweep.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A lesson being played. */
public final class LessonScreen implements Screen {
  private static final int UNWRAPPED = 10_000;

  private final Navigator navigator;
  private final LessonSession session;
  private final Supplier<Glossary> glossary;
  private final PlayerProgress progress;
  private final LessonContext context;
  private TaskControls controls;
  private Feedback feedback;
  private BoardPlaybacks playbacks;
  private @Nullable ResultCard card;

  private LessonScreen(
      Navigator navigator,
      LessonSession session,
      Supplier<Glossary> glossary,
      PlayerProgress progress,
      LessonContext context) {
    this.navigator = navigator;
    this.session = session;
    this.glossary = glossary;
    this.progress = progress;
    this.context = context;
    controls = new TaskControls(navigator, session.attempt());
    feedback = new Feedback(session);
    playbacks = new BoardPlaybacks(attempt());
  }

  /**
   * Opens a lesson on top of the screen that leads to it.
   *
   * @throws BadInputException if its first stage cannot be set up
   */
  public static void open(
      Navigator navigator,
      UserContext user,
      Lesson lesson,
      Supplier<Glossary> glossary,
      PlayerProgress progress,
      LessonContext context) {
    LessonSession session = new LessonSession(lesson, user, progress, context.finished());
    LessonScreen screen = new LessonScreen(navigator, session, glossary, progress, context);
    navigator.open(screen);
    String resumed =
        session.stage() > 0 ? "Going on from task " + (session.stage() + 1) + ". " : "";
    progress
        .notice()
        .ifPresentOrElse(
            notice -> navigator.say(notice, Role.WARNING),
            () -> navigator.say((resumed + screen.feedback.history()).strip()));
  }

  /** Tells whether an attempt's words and board fit a window of 80×24. */
  public static boolean fits(Attempt attempt, String note) {
    List<TaskPanel.Note> notes =
        List.of(new TaskPanel.Note((attempt.won() ? "\n" : "") + note, Role.PLAIN));
    return new LessonLayout(
            attempt,
            new Cursor(attempt.lab()::world),
            new TaskPanel(attempt, notes),
            BoardPlayback.none(),
            "",
            true)
        .fits(new Rect(0, 0, 80, 21));
  }

  private Attempt attempt() {
    return session.attempt();
  }

  @Override
  public void draw(Canvas canvas) {
    Line stars = Stars.of(session.total().stars());

    new Heading(
            (context.place() + "  " + session.lesson().title()).strip(),
            settings(),
            " ".repeat(stars.width()))
        .draw(canvas);
    canvas.textRight(0, stars.then(" ", Role.PLAIN));
    Canvas below = canvas.region(0, 1, canvas.width(), canvas.height() - 1);
    if (card != null) {
      card.draw(below);
      return;
    }
    int stages = session.lesson().stages();
    String title = stages == 1 ? "your task" : "task " + (session.stage() + 1) + " of " + stages;
    OptionalInt tries = session.triesLeft();
    title +=
        tries.isPresent()
            ? " · tries left: " + tries.getAsInt()
            : attempt().judgement().isPresent() && !attempt().won() ? " · not yet" : "";
    if (attempt().won()) {
      controls.cursor().show(false);
    }
    new LessonLayout(
            attempt(),
            controls.cursor(),
            new TaskPanel(attempt(), feedback.notes()),
            playbacks.playback(),
            title,
            !session.beforeDue())
        .draw(below);
  }

  private List<String> settings() {
    World world = attempt().world();
    List<String> all = Heading.parameters(world);
    boolean secret =
        Play.in(attempt().lab()).filter(play -> !play.visibility().showsDynamics()).isPresent();
    // Adding up rewards needs no γ, which comes first and which a beginner has not met yet.
    boolean plainSum = attempt().shows(Layer.REWARDS) && world.model().gamma() == 1;
    return all.subList(plainSum ? 1 : 0, secret ? 1 : all.size());
  }

  @Override
  public CommandTable commands() {
    List<Command> rows = new ArrayList<>();
    boolean hasTries = !session.outOfTries();
    if (card == null && attempt().busy()) {
      rows.addAll(controls.interruptions());
      rows.add(
          Command.of("hurry", "Skip to the result", arguments -> hurry())
              .key("Enter", "hurry")
              .key("Space", ""));
    } else if (card != null || attempt().won()) {
      rows.add(
          Command.of("continue", "Go on", arguments -> goOn())
              .key("Enter", card == null || !context.title().isEmpty() ? "go on" : "close"));
    } else if (!hasTries) {
      rows.add(Command.of("continue", "Go on", arguments -> goOn()).key("Enter", "go on"));
    } else if (attempt().over()) {
      rows.add(Command.of("again", "Try again", arguments -> retry()).key("Enter", "try again"));
    } else {
      controls.rows().forEach(row -> rows.add(row.doing(stopping(row))));
      rows.add(
          Command.of(
                  "try",
                  "Let the agent follow the arrows; it costs nothing",
                  arguments -> playbacks.tryArrows())
              .when(() -> BoardPlaybacks.hasArrows(attempt()))
              .key("p", ""));
    }
    // The lab's other commands stay in the table, so that none falls through to the free lab.
    List<Command> allowed =
        attempt().commands().rows().stream()
            .filter(row -> !row.name().equals("world"))
            .map(row -> row.when(() -> hasTries && !attempt().busy()).doing(quiet(row)))
            .toList();
    allowed.stream().filter(row -> row.name().equals("go")).forEach(rows::add);
    rows.addAll(helpCommands());
    rows.addAll(allowed);
    rows.add(controls.cursor().zoom().withoutKeys().key("+", "in", "").key("-", "out", ""));
    return new CommandTable(rows);
  }

  /** A player who acts has seen enough of what is playing out. */
  private Command.Action stopping(Command row) {
    return arguments -> {
      playbacks.stop();
      return row.action().run(arguments);
    };
  }

  /** Clears the last command's reply, even if this one has none. */
  private Command.Action quiet(Command row) {
    return arguments -> {
      navigator.say("");
      String reply = row.action().run(arguments);
      return attempt().won() ? progress.notice().orElse(reply) : reply;
    };
  }

  private List<Command> helpCommands() {
    return List.of(
        Command.of(
                "hint [force]",
                "A hint; each new one costs a star",
                arguments -> feedback.nextHint(arguments.flag("force")))
            .when(() -> !attempt().won())
            .key("i", "hint"),
        Command.of("retry [force]", "This task again, with new numbers if it has any", this::giveUp)
            .when(() -> card == null)
            .key(
                "r",
                () ->
                    attempt().task().isQuestion() || attempt().over() != attempt().won()
                        ? ""
                        : "retry"),
        Command.of(
                "restart",
                "The whole lesson again, with new numbers if it has any",
                arguments -> begin(session::restart))
            .key("r", () -> card == null ? "" : "play again"),
        Command.of("glossary", "What the words and symbols mean", arguments -> openGlossary())
            .key("d", "definitions"),
        Command.of("show [force]", "Show me the solution, for no stars", this::show)
            .when(() -> !attempt().won()),
        Command.of("skip", "Leave this lesson for later, and go on", arguments -> skip()),
        Command.of("free [force]", "Open this world in the free lab", this::openLab));
  }

  private String hurry() {
    attempt().settle();
    return "";
  }

  private String begin(Runnable change) {
    change.run();
    controls = new TaskControls(navigator, attempt());
    card = null;
    feedback = new Feedback(session);
    playbacks = new BoardPlaybacks(attempt());
    navigator.say("");
    return feedback.history();
  }

  private String giveUp(Arguments arguments) {
    if (!arguments.flag("force") && !attempt().over() && session.replayCostsAStar()) {
      throw new Confirmation(Feedback.REPLAY + " Start again?", "retry force");
    }
    return retry();
  }

  private String retry() {
    String before = attempt().fingerprint();
    String history = begin(session::retry);
    return before.equals(attempt().fingerprint())
        ? history
        : ("The task has changed. " + history).strip();
  }

  private String goOn() {
    if (card != null) {
      return leave();
    }
    if (!session.onLastStage()) {
      return begin(session::advance);
    }
    if (!attempt().won()) {
      return leave();
    }
    card =
        new ResultCard(session.lesson(), session.total(), context.title(), context.result().get());
    navigator.say(progress.notice().orElse(""), Role.WARNING);
    return "";
  }

  private String skip() {
    session.skip();
    leave();
    return "Skipped all of " + session.lesson().title() + ". You can come back to it.";
  }

  private String leave() {
    navigator.back();
    context.open().run();
    return "";
  }

  private String show(Arguments arguments) {
    session.requireSolution();
    if (!arguments.flag("force") && session.costsStars(PuzzleRecord.SHOWN)) {
      String puzzle =
          attempt().picks().vary()
              ? "These numbers then never earn"
              : session.lesson().subject().isChallenge()
                  ? "This challenge then never earns"
                  : "It is the same each time, so this lesson then never earns";
      throw new Confirmation("Show the solution? " + puzzle + " stars.", "show force");
    }
    begin(session::showSolution);
    controls.watchOnly();
    return "Watch.";
  }

  private String openLab(Arguments arguments) {
    session.requireFreeLab();
    boolean lesson = !session.lesson().subject().isChallenge();
    if (!arguments.flag("force") && session.costsStars(session.freeLabCountsAs())) {
      throw new Confirmation(
          lesson
              ? "The free lab hides nothing, so it costs a star, as a hint does. Open it?"
              : "The free lab shows the answer, so this challenge then earns no stars. Open it?",
          "free force");
    }
    navigator.open(new LabScreen(navigator, session.freeLab()));
    String back = Play.in(attempt().lab()).isPresent() ? "Esc twice" : "Esc";
    return "This is a copy to play with. " + back + " leads back to the lesson.";
  }

  private String openGlossary() {
    Lesson lesson = session.lesson();
    String text =
        String.join(
            " ",
            attempt().text(),
            attempt().task().panel(attempt(), UNWRAPPED).stream()
                .map(Line::text)
                .collect(Collectors.joining(" ")),
            attempt().judgement().map(Judgement::reply).orElse(""),
            feedback.hint(),
            card == null ? "" : lesson.idea() + " " + lesson.equation());
    navigator.open(GlossaryPage.of(navigator, glossary.get(), text));
    return "";
  }

  @Override
  public void mouse(Event.Mouse mouse) {
    if (card == null) {
      controls.mouse(mouse);
    }
  }

  @Override
  public Optional<String> unsavedWork() {
    if (!attempt().task().asksBeforeLeaving() || attempt().over()) {
      return Optional.empty();
    }
    return Optional.of(
        session.replayCostsAStar() ? Feedback.REPLAY : "Your work on this task is not saved.");
  }

  @Override
  public void close() {
    try {
      session.finishTry();
    } catch (BadInputException faultInTheLesson) {
      // The try cannot be judged, and the player is leaving anyway.
    }
  }

  @Override
  public boolean wantsFrame() {
    return controls.cursor().viewport().wantsFrame();
  }

  @Override
  public long millisUntilDue() {
    if (card != null) {
      return card.millisUntilDue();
    }
    BoardPlayback playback = playbacks.playback();
    return playback.over() || attempt().busy()
        ? attempt().millisUntilDue()
        : playback.millisUntilDue();
  }

  @Override
  public String work() {
    if (card != null) {
      card.work();
      return "";
    }
    if (!attempt().busy()) {
      String outcome = playbacks.playback().work();
      return outcome.isEmpty() || feedback.freeMiss().isEmpty() ? outcome : feedback.freeMiss();
    }
    attempt().work(true);
    return feedback.freeMiss();
  }

  /** A stage may also keep a copy of its lab as it was at the start. */
  @Override
  public long bytes() {
    return 2 * attempt().lab().bytes();
  }
}
