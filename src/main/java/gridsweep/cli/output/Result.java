package gridsweep.cli.output;

import gridsweep.cli.process.ExitStatus;
import gridsweep.command.Numbers;
import gridsweep.solver.Model;
import gridsweep.view.board.BoardPanels;
import gridsweep.view.board.Cells;
import gridsweep.view.board.Heatmap;
import gridsweep.view.board.Viewport;
import gridsweep.view.figure.Figure;
import gridsweep.view.theme.ColourScale;
import gridsweep.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a subcommand found: facts for programs, sentences for people, and a row for each state. */
public final class Result {
  private final World world;
  private final String subject;
  private final Cells cells;
  private final Map<String, @Nullable Object> facts = new LinkedHashMap<>();
  private final Map<String, IntFunction<@Nullable Object>> columns = new LinkedHashMap<>();
  private final Map<String, Object> details = new LinkedHashMap<>();
  private final List<String> sentences = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private @Nullable Listing listing;
  private int status = ExitStatus.DONE;

  /** The part of the table that text shows under the grid. */
  record Listing(List<String> columns, IntPredicate states) {}

  /** Starts with the columns that every table begins with; an action of -1 means none. */
  public Result(World world, String subject, Cells cells, IntUnaryOperator action) {
    this.world = world;
    this.subject = subject;
    this.cells = cells;
    Model model = world.model();
    fact("world", world.name()).fact("gamma", model.gamma());
    column("state", model::stateName).column("value", cells::value);
    column(
        "action",
        state -> {
          int chosen = action.applyAsInt(state);
          return chosen < 0 ? null : model.actionName(state, chosen);
        });
  }

  public Result fact(String name, @Nullable Object value) {
    facts.put(name, value);
    return this;
  }

  /** Adds a fact that is too deep for a CSV cell, and that only JSON shows. */
  Result detail(String name, Object value) {
    details.put(name, value);
    return this;
  }

  public Result column(String name, IntFunction<@Nullable Object> cell) {
    columns.put(name, cell);
    return this;
  }

  public Result actionsColumn(String name, IntFunction<int[]> actions) {
    return column(
        name,
        state -> {
          int[] best = actions.apply(state);
          List<String> names = new ArrayList<>(best.length);
          for (int action : best) {
            names.add(world.model().actionName(state, action));
          }
          return names;
        });
  }

  public Result say(String sentence) {
    sentences.add(sentence);
    return this;
  }

  /** Adds caveats, which go to standard error in every format. */
  public Result warn(List<String> caveats) {
    notes.addAll(caveats);
    return this;
  }

  public Result list(IntPredicate states, String... names) {
    listing = new Listing(Arrays.asList(names), states);
    return this;
  }

  Result exitWith(int code) {
    status = code;
    return this;
  }

  public World world() {
    return world;
  }

  String heading() {
    return world.title() + ": " + subject + ", γ " + Numbers.exact(world.model().gamma());
  }

  public Heatmap heatmap(String title) {
    DoubleSummaryStatistics range =
        IntStream.range(0, world.model().states())
            .mapToDouble(cells::value)
            .filter(Double::isFinite)
            .summaryStatistics();
    Viewport viewport = new Viewport();
    viewport.showCursor(false);
    return new Heatmap(
        world, cells, ColourScale.of(range.getMin(), range.getMax()), viewport, title);
  }

  /** Returns a figure of some heatmaps, under this result's heading. */
  public Figure figure(List<Heatmap> maps) {
    String sampled =
        facts.get("episodes") instanceof Long episodes
            ? " · " + facts.get("method") + " · " + Numbers.count(episodes, "episode")
            : "";
    return new Figure(
        world.title(),
        subject + sampled + " · γ " + Numbers.exact(world.model().gamma()),
        BoardPanels.of(maps));
  }

  boolean hasActions() {
    return IntStream.range(0, world.model().states()).anyMatch(s -> cells.actions(s).length > 0);
  }

  Cells cells() {
    return cells;
  }

  /** Returns the facts as a table of one row. */
  OutputTable facts() {
    return new OutputTable(List.copyOf(facts.keySet()), List.of(new ArrayList<>(facts.values())));
  }

  /** Returns what JSON shows. */
  Map<String, @Nullable Object> document(boolean summary) {
    Map<String, @Nullable Object> document = new LinkedHashMap<>(facts);
    document.putAll(details);
    document.put("notes", Stream.concat(world.notes().stream(), notes.stream()).toList());
    if (!summary) {
      document.put("states", states());
    }
    return document;
  }

  List<String> sentences() {
    return sentences;
  }

  public List<String> notes() {
    return notes;
  }

  @Nullable Listing listing() {
    return listing;
  }

  public int status() {
    return status;
  }

  OutputTable states() {
    return states(new Listing(List.copyOf(columns.keySet()), state -> true), Long.MAX_VALUE);
  }

  /** Returns at most {@code limit} rows, each worked out only when it is read. */
  OutputTable states(Listing part, long limit) {
    List<IntFunction<@Nullable Object>> shown = part.columns().stream().map(columns::get).toList();
    Iterable<List<?>> rows =
        () ->
            IntStream.range(0, world.model().states())
                .filter(part.states())
                .limit(limit)
                .<List<?>>mapToObj(state -> row(shown, state))
                .iterator();
    return new OutputTable(part.columns(), rows);
  }

  private static List<?> row(List<IntFunction<@Nullable Object>> columns, int state) {
    List<@Nullable Object> row = new ArrayList<>(columns.size());
    for (int i = 0; i < columns.size(); i++) {
      row.add(columns.get(i).apply(state));
    }
    return row;
  }
}
