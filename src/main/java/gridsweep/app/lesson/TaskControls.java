package gridsweep.app.lesson;

import gridsweep.app.Event;
import gridsweep.app.Navigator;
import gridsweep.app.lab.Cursor;
import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.Task;
import gridsweep.lesson.file.Layer;
import gridsweep.solver.Model;
import gridsweep.view.board.Viewport;
import gridsweep.world.board.Direction;
import gridsweep.world.board.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The keys of one attempt's task. Each only enters a line that the player could have typed. */
final class TaskControls {
  private static final Map<Direction, String> LETTERS =
      Map.of(Direction.UP, "w", Direction.LEFT, "a", Direction.DOWN, "s", Direction.RIGHT, "d");

  private final Navigator navigator;
  private final Attempt attempt;
  private final Cursor cursor;
  private int selected;

  /** Whether the player has done anything since the task began or was last judged. */
  private boolean touched;

  TaskControls(Navigator navigator, Attempt attempt) {
    this.navigator = navigator;
    this.attempt = attempt;
    cursor = new Cursor(attempt.lab()::world);
    if (points() && model().starts() > 0) {
      cursor.select(attempt.marks().stream().min(Integer::compare).orElse(model().start(0)));
    }
  }

  Cursor cursor() {
    return cursor;
  }

  int selected() {
    return selected;
  }

  private Model model() {
    return attempt.lab().world().model();
  }

  private boolean points() {
    return Set.of(Task.PAINT, Task.SCHEDULE, Task.BUILD, Task.CELL).contains(attempt.task())
        || attempt.shows(Layer.INSPECTOR);
  }

  List<Command> rows() {
    List<Command> rows = new ArrayList<>(own());
    if (points() || attempt.task() == Task.NUMBER || attempt.task() == Task.NUMBERS) {
      // The cursor leads the footer only where the task is done with it.
      rows.addAll(points() ? 0 : rows.size(), cursor.moves());
    }
    return rows.stream().map(row -> row.doing(arguments -> use(row, arguments))).toList();
  }

  /** Enter also leads here from the last task, so one press too many must not cost a star. */
  private String use(Command row, Arguments arguments) {
    boolean judged =
        row.name().equals("submit")
            || row.name().equals("take")
            || (row.name().equals("here") && attempt.task() == Task.CELL);
    if (judged && !touched && !arguments.hasNext()) {
      touched = true;
      return "You have changed nothing. Press Enter again to hand it in as it is.";
    }
    touched = !judged;
    return row.action().run(arguments);
  }

  private List<Command> own() {
    return switch (attempt.task()) {
      case WALK ->
          attempt.lab().world().board().directions().isEmpty()
              ? List.of(prompting("go").key("Enter", "act"))
              : List.of();
      case PAINT ->
          List.of(
              draw(),
              here("Turn this cell's arrow").key("Space", "turn"),
              prompting("arrow").key("f", ""),
              submit("check"));
      case SCHEDULE -> List.of(here("Back this cell up").key("Space", "back up").key("x", ""));
      case BUILD ->
          List.of(here("Put a wall here, or take it away").key("Space", "wall"), submit("check"));
      case CELL -> List.of(here("Answer with this cell").key("Enter", "this cell"));
      case RUN ->
          attempt.commands().find("sweep").stream()
              .flatMap(sweep -> Stream.of(sweep, submit("stop here")))
              .toList();
      case TUNE -> List.of(dial(), submit("try it"));
      case NUMBER, NUMBERS -> List.of(typing());
      case ARROW ->
          List.of(
              Command.of("point WAY", "Answer with an arrow", a -> enter("answer " + a.word()))
                  .arrows("answer"));
      case CHOICE -> choosing();
    };
  }

  private String enter(String line) {
    return line.isEmpty() ? "" : navigator.execute(line);
  }

  private Command submit(String hint) {
    return Command.of("submit", "Have your work judged", arguments -> enter("check"))
        .key("Enter", hint);
  }

  private Command prompting(String command) {
    return Command.of(
        "type",
        "Type the rest of the command " + command,
        arguments -> navigator.prompt(command + " "));
  }

  private Command typing() {
    Command type =
        Command.of(
            "type [START]",
            "Type your answer; a formula such as 2 * 0.9 will do",
            a ->
                enter(
                    navigator
                        .ask("Your answer: ", a.hasNext() ? a.word() : "")
                        .filter(typed -> !typed.isBlank())
                        .map(typed -> "answer " + typed)
                        .orElse("")));
    for (String key : "0 1 2 3 4 5 6 7 8 9 - . (".split(" ", -1)) {
      type = type.key(key, key, "");
    }
    return type.key("Enter", "type the answer");
  }

  private Command here(String summary) {
    return Command.of("here", summary, arguments -> enter(lineHere()));
  }

  private String lineHere() {
    int state = cursor.state();
    if (attempt.task() == Task.BUILD) {
      return wallHere();
    }
    if (state < 0 || model().terminal(state)) {
      throw new CommandException("No move is made from there. Choose another cell.");
    }
    String name = Arguments.quote(model().stateName(state));
    if (attempt.task() != Task.PAINT) {
      return (attempt.task() == Task.CELL ? "answer " : "backup ") + name;
    }
    int shown = IntStream.of(new LessonCells(attempt).actions(state)).findFirst().orElse(-1);
    return "arrow "
        + Arguments.quote(model().actionName(state, (shown + 1) % model().actions(state)))
        + " "
        + name;
  }

  private String wallHere() {
    Viewport at = cursor.viewport();
    Terrain terrain = attempt.lab().world().board().terrain(at.layer(), at.row(), at.column());
    if (terrain != Terrain.WALL && terrain != Terrain.FLOOR) {
      throw new CommandException("That cell stays as it is.");
    }
    return "paint " + (terrain == Terrain.WALL ? "floor " : "wall ") + at.row() + "," + at.column();
  }

  private Command draw() {
    Command draw = Command.of("draw WAY", "Point this cell's arrow, and follow it", this::draw);
    for (Direction way : Direction.STRAIGHT) {
      String key = way.label().substring(0, 1).toUpperCase(Locale.ROOT) + way.label().substring(1);
      draw =
          draw.key(LETTERS.getOrDefault(way, ""), way.label(), "draw")
              .key("Shift-" + key, way.label(), "");
    }
    return draw.when(() -> !attempt.lab().world().board().directions().isEmpty());
  }

  private String draw(Arguments arguments) {
    Direction way = arguments.choice(Direction.STRAIGHT, Direction::label);
    int state = cursor.state();
    if (state >= 0 && model().action(state, way.label()) >= 0) {
      enter("arrow " + way.label() + " " + model().stateName(state));
    }
    cursor.viewport().moveCursor(attempt.lab().world().board(), way.rowStep(), way.columnStep());
    return "";
  }

  private Command dial() {
    return Command.of("dial WAY", "Turn the dial; up and down choose another", this::dial)
        .key("Left", "left", "turn")
        .key("Right", "right", "turn")
        .key("Up", "up", attempt.dials().size() > 1 ? "dial" : "")
        .key("Down", "down", attempt.dials().size() > 1 ? "dial" : "")
        .arrows("");
  }

  private String dial(Arguments arguments) {
    Direction way = arguments.choice(Direction.STRAIGHT, Direction::label);
    selected = Math.floorMod(selected + way.rowStep(), attempt.dials().size());
    String name = Arguments.quote(attempt.dials().get(selected).name());
    return way.columnStep() == 0
        ? ""
        : enter("turn " + name + (way.columnStep() > 0 ? " up" : " down"));
  }

  private List<Command> choosing() {
    Command take =
        Command.of("take [N]", "Answer with the marked choice, or another", this::take)
            .key("Enter", "answer");
    for (int number = 1; number <= attempt.choices().size(); number++) {
      take = take.key(String.valueOf(number), String.valueOf(number), "");
    }
    return List.of(
        Command.of("select WAY", "Move through the choices", this::select)
            .key("Up", "up", "choose")
            .key("Down", "down", "choose")
            .arrows(""),
        take);
  }

  private String select(Arguments arguments) {
    selected =
        Math.floorMod(
            selected + arguments.choice(Direction.STRAIGHT, Direction::label).rowStep(),
            attempt.choices().size());
    return "";
  }

  private String take(Arguments arguments) {
    selected =
        arguments.hasNext() ? (int) arguments.whole(1, attempt.choices().size()) - 1 : selected;
    return enter("answer " + (selected + 1));
  }

  /** A click works a cell. An answer takes a second click, because a wrong one costs a star. */
  void mouse(Event.Mouse mouse) {
    int before = cursor.state();
    boolean clicked = cursor.mouse(mouse) && mouse.gesture() == Event.Gesture.PRESS;
    touched |= clicked;
    if (clicked
        && navigator.commands().find("here").isPresent()
        && (attempt.task() != Task.CELL || cursor.state() == before)) {
      navigator.perform("here");
    }
  }
}
