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
import gridsweep.io.BadInputException;
import gridsweep.lab.play.Play;
import gridsweep.lab.runtime.UserContext;
import gridsweep.lesson.Attempt;
import gridsweep.lesson.Glossary;
import gridsweep.lesson.Layer;
import gridsweep.lesson.Lesson;
import gridsweep.lesson.Sitting;
import gridsweep.lesson.Task;
import gridsweep.lesson.Verdict;
import gridsweep.progress.Progress;
import gridsweep.progress.PuzzleRecord;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.canvas.Rect;
import gridsweep.view.theme.Role;
import gridsweep.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A lesson being played. */
public final class LessonScreen implements Screen {
  private final Navigator navigator;
  private final Sitting sitting;
  private final Glossary glossary;
  private final Progress progress;
  private final Sequel sequel;
  private Controls controls;
  private Remarks remarks;
  private @Nullable ClosingCard card;

  private LessonScreen(
      Navigator navigator, Sitting sitting, Glossary glossary, Progress progress, Sequel sequel) {
    this.navigator = navigator;
    this.sitting = sitting;
    this.glossary = glossary;
    this.progress = progress;
    this.sequel = sequel;
    controls = new Controls(navigator, sitting.attempt());
    remarks = new Remarks(sitting);
  }

  /**
   * Opens a lesson on top of the screen that leads to it.
   *
   * @throws BadInputException if its first stage cannot be set up
   */
  public static void open(
      Navigator navigator,
      UserContext host,
      Lesson lesson,
      Glossary glossary,
      Progress progress,
      Sequel sequel) {
    Sitting sitting = new Sitting(lesson, host, progress, sequel.finished());
    LessonScreen screen = new LessonScreen(navigator, sitting, glossary, progress, sequel);
    navigator.open(screen);
    String resumed = sitting.stage() > 0 ? "Going on where you left off. " : "";
    progress
        .notice()
        .ifPresentOrElse(
            notice -> navigator.say(notice, Role.WARNING),
            () -> navigator.say((resumed + screen.remarks.history()).strip()));
  }

  /** Tells whether an attempt's words and board fit a window of 80×24. */
  public static boolean fits(Attempt attempt, String note) {
    List<Briefing.Note> notes =
        List.of(new Briefing.Note((attempt.won() ? "\n" : "") + note, Role.PLAIN));
    return new Desk(attempt, new Cursor(attempt.lab()::world), new Briefing(attempt, 0, notes), "")
        .fits(new Rect(0, 0, 80, 21));
  }

  private Attempt attempt() {
    return sitting.attempt();
  }

  @Override
  public void draw(Canvas canvas) {
    Line stars = Stars.of(sitting.total().stars());

    new Heading(
            (sequel.place() + "  " + sitting.lesson().title()).strip(),
            settings(),
            " ".repeat(stars.width()))
        .draw(canvas);
    canvas.textRight(0, stars.then(" ", Role.PLAIN));
    Canvas below = canvas.region(0, 1, canvas.width(), canvas.height() - 1);
    if (card != null) {
      card.draw(below);
      return;
    }
    int stages = sitting.lesson().tasks().size();
    String title = stages == 1 ? "your task" : "task " + (sitting.stage() + 1) + " of " + stages;
    title += attempt().verdict().isPresent() && !attempt().won() ? " · not yet" : "";
    if (attempt().won()) {
      controls.cursor().show(false);
    }
    new Desk(
            attempt(),
            controls.cursor(),
            new Briefing(attempt(), controls.selected(), remarks.notes()),
            title)
        .draw(below);
  }

  private List<String> settings() {
    World world = attempt().lab().world();
    List<String> all = Heading.parameters(world);
    boolean secret =
        Play.in(attempt().lab()).filter(play -> !play.sight().showsDynamics()).isPresent();
    // Adding up rewards needs no γ, which comes first and which a beginner has not met yet.
    boolean plainSum = attempt().shows(Layer.REWARDS) && world.model().gamma() == 1;
    return all.subList(plainSum ? 1 : 0, secret ? 1 : all.size());
  }

  @Override
  public CommandTable commands() {
    List<Command> rows = new ArrayList<>();
    if (card == null && attempt().busy()) {
      rows.add(
          Command.of("hurry", "Skip to the result", arguments -> hurry())
              .key("Enter", "hurry")
              .key("Space", ""));
    } else if (card != null || attempt().won()) {
      rows.add(
          Command.of("continue", "Go on", arguments -> goOn())
              .key("Enter", card == null || !sequel.title().isEmpty() ? "go on" : "close"));
    } else if (attempt().over()) {
      rows.add(Command.of("again", "Try again", arguments -> again()).key("Enter", "try again"));
    } else {
      rows.addAll(controls.rows());
    }
    // The lab's other commands stay in the table, so that none falls through to the free lab.
    List<Command> allowed =
        attempt().commands().rows().stream()
            .filter(row -> !row.name().equals("world"))
            .map(row -> attempt().task() == Task.SCHEDULE ? row.withoutKeys() : row)
            .map(row -> row.when(() -> !attempt().busy()).doing(quiet(row)))
            .toList();
    allowed.stream().filter(row -> row.name().equals("go")).forEach(rows::add);
    rows.addAll(aids());
    rows.addAll(allowed);
    rows.add(controls.cursor().zoom().withoutKeys().key("+", "in", "").key("-", "out", ""));
    return new CommandTable(rows);
  }

  /** A command with nothing to say also takes away what the last one said. */
  private Command.Action quiet(Command row) {
    return arguments -> {
      navigator.say("");
      String reply = row.action().run(arguments);
      return attempt().won() ? progress.notice().orElse(reply) : reply;
    };
  }

  private List<Command> aids() {
    return List.of(
        Command.of("hint", "A hint; each new one costs a star", arguments -> remarks.nextHint())
            .when(() -> !attempt().won())
            .key("i", "hint"),
        Command.of("retry", "This task again from its start", arguments -> begin(sitting::retry))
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
                arguments -> begin(sitting::restart))
            .key("R", () -> card == null ? "" : "play again"),
        Command.of("glossary", "What the words and symbols mean", arguments -> openGlossary())
            .key("g", "glossary"),
        Command.of("show [force]", "Show me the solution, for no stars", this::show)
            .when(() -> !attempt().won())
            .key("S", ""),
        Command.of("skip", "Leave this lesson for later, and go on", arguments -> skip())
            .key("N", ""),
        Command.of("free [force]", "Open this world in the free lab", this::openLab)
            .key("F", () -> attempt().won() ? "free lab" : ""));
  }

  private String hurry() {
    attempt().settle();
    return "";
  }

  private String begin(Runnable deal) {
    deal.run();
    controls = new Controls(navigator, attempt());
    card = null;
    remarks = new Remarks(sitting);
    navigator.say("");
    return remarks.history();
  }

  private String again() {
    String history = begin(sitting::retry);
    return attempt().task().isQuestion() ? "The question has changed: look again." : history;
  }

  private String goOn() {
    if (card != null) {
      return leave();
    }
    if (!sitting.onLastStage()) {
      return begin(sitting::advance);
    }
    card = new ClosingCard(sitting.lesson(), sitting.total(), sequel.title());
    navigator.say(progress.notice().orElse(""), Role.WARNING);
    return "";
  }

  private String skip() {
    sitting.skip();
    return leave();
  }

  private String leave() {
    navigator.back();
    sequel.open().run();
    return "";
  }

  private String show(Arguments arguments) {
    if (!arguments.flag("force") && sitting.costsStars(PuzzleRecord.SHOWN)) {
      String puzzle =
          attempt().varies()
              ? "These numbers then never earn"
              : sitting.lesson().subject().isChallenge()
                  ? "This challenge then never earns"
                  : "It is the same each time, so this lesson then never earns";
      throw new Confirmation("Show the solution? " + puzzle + " stars.", "show force");
    }
    begin(sitting::showSolution);
    return "Watch.";
  }

  private String openLab(Arguments arguments) {
    boolean lesson = !sitting.lesson().subject().isChallenge();
    if (!arguments.flag("force") && sitting.costsStars(sitting.freeLabCountsAs())) {
      throw new Confirmation(
          lesson
              ? "The free lab hides nothing, so it costs a star, as a hint does. Open it?"
              : "The free lab shows the answer, so this challenge then earns no stars. Open it?",
          "free force");
    }
    navigator.open(new LabScreen(navigator, sitting.freeLab()));
    String back = Play.in(attempt().lab()).isPresent() ? "Esc twice" : "Esc";
    return "This is a copy to play with. " + back + " leads back to the lesson.";
  }

  private String openGlossary() {
    Lesson lesson = sitting.lesson();
    String text =
        String.join(
            " ",
            attempt().text(),
            String.join(" ", attempt().choices()),
            attempt().verdict().map(Verdict::reply).orElse(""),
            remarks.hint(),
            card == null ? "" : lesson.idea() + " " + lesson.equation());
    navigator.open(GlossaryPage.of(navigator, glossary, text));
    return "";
  }

  @Override
  public void mouse(Event.Mouse mouse) {
    if (card == null) {
      controls.mouse(mouse);
    }
  }

  /** The key that quits lies next to those that draw. */
  @Override
  public boolean hasUnsavedWork() {
    return attempt().task() == Task.PAINT && !attempt().over();
  }

  @Override
  public void close() {
    try {
      sitting.finishTry();
    } catch (BadInputException faultInTheLesson) {
      // The try cannot be judged, and the player is leaving anyway.
    }
  }

  @Override
  public long millisUntilDue() {
    return card == null ? attempt().millisUntilDue() : card.millisUntilDue();
  }

  @Override
  public String work() {
    if (card != null) {
      card.work();
      return "";
    }
    attempt().work(true);
    return remarks.freeMiss();
  }
}
