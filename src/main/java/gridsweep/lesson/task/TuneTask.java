package gridsweep.lesson.task;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.attempt.TaskInput;
import gridsweep.lesson.file.Stage;
import gridsweep.view.canvas.Line;
import gridsweep.view.theme.Role;
import gridsweep.world.board.Direction;
import java.util.ArrayList;
import java.util.List;

/** The player turns dials, and tries the setting out. */
final class TuneTask extends CheckedTask {
  private final List<Dial> dials;
  private int selected;

  TuneTask(Stage stage) {
    super(stage);
    dials = new ArrayList<>(stage.table.tables("dials").stream().map(Dial::read).toList());
    if (dials.isEmpty()) {
      throw stage.table.error("dials", "the task tune needs dials");
    }
  }

  @Override
  protected void start(Attempt attempt) {
    dials.forEach(dial -> attempt.define(dial.name(), dial.value()));
  }

  @Override
  protected List<Command> commands(Attempt attempt) {
    List<Command> rows = new ArrayList<>(super.commands(attempt));
    rows.add(
        Command.of(
            "turn DIAL STOP",
            "Set a dial, or turn it up or down",
            arguments -> turn(attempt, arguments)));
    return rows;
  }

  private String turn(Attempt attempt, Arguments arguments) {
    Dial dial = arguments.choice(dials, Dial::name);
    Dial turned = dial.turned(arguments.word());
    dials.set(dials.indexOf(dial), turned);
    attempt.define(dial.name(), turned.value());
    attempt.updateGauge();
    return "";
  }

  @Override
  public List<Command> keys(Attempt attempt, TaskInput input) {
    String choose = dials.size() > 1 ? "dial" : "";
    return List.of(
        Command.of(
                "dial WAY",
                "Turn the dial; up and down choose another",
                arguments -> press(input, TaskKeys.direction(arguments)))
            .key("Left", "left", "turn")
            .key("Right", "right", "turn")
            .key("Up", "up", choose)
            .key("Down", "down", choose)
            .arrows(""),
        TaskKeys.submit(input, "try it"));
  }

  private String press(TaskInput input, Direction way) {
    selected = Math.floorMod(selected + way.rowStep(), dials.size());
    String name = Arguments.quote(dials.get(selected).name());
    return way.columnStep() == 0
        ? ""
        : input.enter("turn " + name + (way.columnStep() > 0 ? " up" : " down"));
  }

  @Override
  public List<Line> panel(Attempt attempt, int width) {
    int widest = dials.stream().mapToInt(dial -> dial.label().length()).max().orElse(0);
    List<Line> lines = new ArrayList<>();
    for (int place = 0; place < dials.size(); place++) {
      Dial dial = dials.get(place);
      Line label =
          Line.of(dial.label() + " ".repeat(widest - dial.label().length() + 1), Role.STRONG);
      Role role = place == selected && !attempt.over() ? Role.SELECTED : Role.ACCENT;
      List<Line> whole = stops(dial, label, role, width);
      lines.addAll(
          whole.size() == 1 || dials.size() == 1 ? whole : List.of(label.then(stop(dial, role))));
    }
    return lines;
  }

  /** Returns a dial with all its stops, on as many lines as that takes. */
  private static List<Line> stops(Dial dial, Line label, Role role, int width) {
    List<Line> lines = new ArrayList<>();
    Line line = label;
    for (int place = 0; place < dial.stops().size(); place++) {
      String stop = dial.stops().get(place);
      Line word =
          place == dial.position()
              ? Line.of("[" + stop + "]", role)
              : Line.of(" " + stop + " ", Role.DIM);
      if (line.width() + word.width() > width) {
        lines.add(line);
        line = Line.of(" ".repeat(label.width()));
      }
      line = line.then(word);
    }
    lines.add(line);
    return lines;
  }

  private static Line stop(Dial dial, Role role) {
    return Line.of(dial.position() > 0 ? "‹" : " ", Role.DIM)
        .then("[" + dial.stop() + "]", role)
        .then(dial.position() < dial.stops().size() - 1 ? "›" : "", Role.DIM);
  }
}
