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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** The player turns dials, and tries the setting out. */
final class TuneTask extends CheckedTask {
  private static final int DEEPEST_BISECTION = 6;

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

  /** The two ends, and each setting that bisection reaches before a miss costs a star. */
  @Override
  public Map<String, String> guesses() {
    Map<String, String> guesses = new LinkedHashMap<>();
    guesses.put(setting(dial -> 0), "the first notch of the dial");
    guesses.put(setting(dial -> dial.stops().size() - 1), "the last notch of the dial");
    int parts = 2 << Math.min(stage.freeTries, DEEPEST_BISECTION);
    for (int part = 1; part < parts; part++) {
      double share = (double) part / parts;
      guesses.putIfAbsent(setting(dial -> (int) (share * (dial.stops().size() - 1))), "bisection");
      guesses.putIfAbsent(setting(dial -> (int) (share * dial.stops().size())), "bisection");
    }
    return guesses;
  }

  private String setting(ToIntFunction<Dial> notch) {
    return dials.stream()
        .map(
            dial ->
                "turn "
                    + Arguments.quote(dial.name())
                    + " "
                    + Arguments.quote(dial.stops().get(notch.applyAsInt(dial))))
        .collect(Collectors.joining("; ", "", "; check"));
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
