package gridsweep.feature.editor.ui;

import gridsweep.app.Event;
import gridsweep.app.lab.CellFormat;
import gridsweep.app.lab.Cursor;
import gridsweep.app.lab.Heading;
import gridsweep.app.lab.LabPage;
import gridsweep.app.lab.Layout;
import gridsweep.app.lab.PageContext;
import gridsweep.app.lab.RunPage;
import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.command.Topic;
import gridsweep.feature.editor.Brush;
import gridsweep.feature.editor.Editor;
import gridsweep.feature.editor.Editor.Mode;
import gridsweep.lab.Lab;
import gridsweep.lab.history.Recording;
import gridsweep.solver.Model;
import gridsweep.view.board.BoardPanels;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.figure.FigurePanel;
import gridsweep.world.board.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The editor: the board, the brushes, and what the edits do to the values. */
public final class EditorPage implements LabPage {
  private static final List<Direction> DIRECTIONS =
      List.of(Direction.LEFT, Direction.UP, Direction.DOWN, Direction.RIGHT);

  private static final List<String> TILE_KEYS =
      List.of("Digit, drag or Shift-arrow: paint", "$ reward  # value  z size  F fill");
  private static final List<String> ARROW_KEYS =
      List.of("Digit, click or drag: paint", ", . other action  F fill");

  private final Editor editor;
  private final Lab lab;
  private final PageContext context;
  private final Cursor cursor;
  private final RunPage run;
  private final TileTool tiles;
  private final ArrowTool arrows;
  private final BrushPanel brushes = new BrushPanel();
  private @Nullable BoardCell dragged;
  private boolean dragHasPainted;

  public EditorPage(Editor editor, PageContext context) {
    this.editor = editor;
    lab = context.lab();
    this.context = context;
    cursor = context.cursor();
    run = new RunPage(context);
    tiles = new TileTool(context);
    arrows = new ArrowTool(context);
    cursor.show(true);
    Model model = lab.world().model();
    if (!paintsTiles() && model.starts() > 0 && arrows.count() == 0) {
      cursor.select(model.start(0));
    }
  }

  private boolean paintsTiles() {
    return editor.mode() == Mode.TILES;
  }

  private Tool tool() {
    return paintsTiles() ? tiles : arrows;
  }

  private BoardCell cell() {
    return BoardCell.at(cursor.viewport());
  }

  @Override
  public List<String> description() {
    List<String> parts = new ArrayList<>(List.of("editing " + editor.mode().label()));
    parts.addAll(paintsTiles() ? run.description() : Heading.parameters(lab.world()));
    return parts;
  }

  @Override
  public String position() {
    return paintsTiles() ? run.position() : "";
  }

  @Override
  public void draw(Canvas canvas) {
    Layout layout = Layout.of(canvas.area(), lab.world().board());
    tool().board().draw(canvas.region(layout.board()));
    int state = cursor.state();
    String here = state < 0 ? cell().name() : lab.world().model().stateName(state);
    String title = paintsTiles() ? "paint " + here + tiles.pays(cell()) : "actions at " + here;
    brushes.draw(
        canvas.region(layout.first()), tool(), title, paintsTiles() ? TILE_KEYS : ARROW_KEYS);
    tool().panel().draw(canvas.region(layout.second()));
  }

  @Override
  public List<Command> commands() {
    Command brush =
        Command.of("brush N", "Paint here with brush N, or the next or previous", this::brush)
            .listed(Topic.PAINT, "take a brush");
    for (int index = 0; index < tool().count(); index++) {
      String digit = tool().digit(index);
      brush = digit.isEmpty() ? brush : brush.key(digit, String.valueOf(index + 1), "");
    }
    Command draw =
        Command.of("draw WAY", "Move, painting; an arrow points the way", this::moveAndPaint)
            .listed(Topic.PAINT, "move and paint");
    for (Direction way : DIRECTIONS) {
      String key = StringUtils.capitalize(way.label());
      draw = draw.key("Shift-" + key, way.label(), "");
    }
    return List.of(
        Command.of("dab", "Paint here with the brush in hand", a -> apply(tool().paint(cell())))
            .listed(Topic.PAINT, "paint here")
            .key("x", "paint"),
        brush.key(",", "previous", "").key(".", "next", ""),
        draw,
        Command.of("erase", "Clear the cell", a -> apply(tool().erase(cell())))
            .listed(Topic.PAINT, "clear the cell")
            .key("Backspace", "")
            .key("Delete", ""),
        Command.of("flip", "Show the actions, or their exact values", arguments -> arrows.flip())
            .listed(Topic.LOOK, "actions or values")
            .when(() -> lab.world().board().hasTwoAxes())
            .key("v", "actions/values"),
        Command.of("tool", "Switch between tiles and arrows", arguments -> switchTool())
            .listed(Topic.PAINT, "tiles or arrows")
            .when(() -> lab.world().level().isPresent())
            .key("Tab", paintsTiles() ? "arrows" : "tiles"),
        prompting(
                "save-as", "Save, under a name that you can change", () -> "save " + editor.file())
            .listed(Topic.PAINT, "save")
            .key("W", "save")
            .key("Ctrl-S", ""));
  }

  @Override
  public List<Command> furtherCommands() {
    List<Command> rows = new ArrayList<>(typed());
    rows.addAll(cursor.moves());
    rows.add(cursor.zoom());
    return rows;
  }

  private List<Command> typed() {
    return List.of(
        Command.of("pay [X]", "The reward that the brush paints", this::pay)
            .listed(Topic.PAINT, "brush's reward")
            .when(this::paintsTiles)
            .key("$", "reward"),
        prompting("guess", "Type this cell's value", () -> "value " + stateName() + " ")
            .listed(Topic.PAINT, "cell's value")
            .when(() -> paintsTiles() && cursor.state() >= 0)
            .key("#", "value"),
        prompting("size", "Type the map's rows and columns", () -> "resize ")
            .listed(Topic.PAINT, "map's size")
            .when(this::paintsTiles)
            .key("z", "size"),
        prompting("fill", "Type cells to paint, such as 1..3,* or all", () -> tool().fillCommand())
            .listed(Topic.PAINT, "fill many cells")
            .key("F", "fill"));
  }

  private String stateName() {
    return Arguments.quote(lab.world().model().stateName(cursor.state()));
  }

  private Command prompting(String name, String summary, Supplier<String> beginning) {
    return Command.of(
        name, summary, a -> editAndResume(() -> context.navigator().prompt(beginning.get())));
  }

  private String switchTool() {
    return context
        .navigator()
        .execute("edit " + (paintsTiles() ? Mode.ARROWS : Mode.TILES).label());
  }

  private String pay(Arguments arguments) {
    return arguments.hasNext()
        ? tiles.pay(arguments.number(-Brush.LARGEST_REWARD, Brush.LARGEST_REWARD))
        : context.navigator().prompt("pay ");
  }

  private String brush(Arguments arguments) {
    int count = tool().count();
    if (count == 0) {
      throw new CommandException("There is no action here.");
    }
    int step = arguments.flag("next") ? 1 : arguments.flag("previous") ? -1 : 0;
    tool()
        .select(
            step == 0
                ? (int) arguments.whole(1, count) - 1
                : Math.floorMod(tool().selected() + step, count));
    return apply(tool().paint(cell()));
  }

  private String moveAndPaint(Arguments arguments) {
    Direction way = arguments.choice(DIRECTIONS, Direction::label);
    BoardCell from = cell();
    cursor.viewport().moveCursor(lab.world().board(), way.rowStep(), way.columnStep());
    boolean points = !paintsTiles() && lab.world().board().directions().contains(way);
    return apply(points ? arrows.drag(from, way) : tool().paint(cell()));
  }

  private String apply(String line) {
    return editAndResume(() -> context.navigator().execute(line));
  }

  /** Makes an edit. If the values had converged and now are wrong, the run resumes. */
  private String editAndResume(Supplier<String> edit) {
    boolean wasConverged = lab.experiment().rounds() > 0 && lab.recording().accuracy().right();
    Recording recording = lab.recording();
    String reply = edit.get();
    boolean disturbed =
        wasConverged && recording.equals(lab.recording()) && !recording.accuracy().right();
    if (disturbed
        && paintsTiles()
        && !lab.running()
        && context.navigator().commands().find("run").isPresent()) {
      context.navigator().execute("run");
    }
    return reply;
  }

  @Override
  public void mouse(Event.Mouse mouse) {
    boolean pressed = mouse.gesture() == Event.Gesture.PRESS;
    Optional<Integer> brush = brushes.brushAt(mouse.column(), mouse.row());
    BoardCell from = pressed ? null : dragged;
    if (pressed && brush.isPresent()) {
      tool().select(brush.get());
    }
    dragged = cursor.mouse(mouse) && (pressed || from != null) ? cell() : null;
    if (dragged != null && pressed) {
      dragHasPainted = false;
      stroke(tool().press(cell()));
    }
    // A fast drag skips cells, so those in between are painted too.
    while (dragged != null
        && from != null
        && from.layer() == cell().layer()
        && !from.equals(cell())) {
      Direction way = from.towards(cell());
      stroke(tool().drag(from, way));
      from = from.next(way);
    }
  }

  private void stroke(String line) {
    editAndResume(
        () -> {
          long before = lab.lastChange();
          context.navigator().perform(line);
          if (lab.lastChange() > before) {
            if (dragHasPainted) {
              context.navigator().execute("join");
            }
            dragHasPainted = true;
          }
          return "";
        });
  }

  @Override
  public List<List<String>> table(CellFormat format) {
    return paintsTiles() ? new RunPage(context).table(format) : arrows.table(format);
  }

  @Override
  public List<FigurePanel> figure() {
    return BoardPanels.of(tool().board());
  }

  @Override
  public Optional<PageChart> chart() {
    return paintsTiles() ? new RunPage(context).chart() : Optional.empty();
  }
}
