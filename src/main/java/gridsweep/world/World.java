package gridsweep.world;

import gridsweep.io.BadInputException;
import gridsweep.io.Limits;
import gridsweep.solver.Model;
import gridsweep.table.TomlTable;
import gridsweep.text.PlainText;
import gridsweep.text.Spelling;
import gridsweep.world.board.Board;
import gridsweep.world.board.RowBoard;
import gridsweep.world.board.Terrain;
import gridsweep.world.grid.GridCompiler;
import gridsweep.world.grid.GridRules;
import gridsweep.world.grid.Level;
import gridsweep.world.model.ModelFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A model with its name, its board and the numbers that can be changed. Immutable. */
public final class World {
  private static final String GAMMA = "gamma";

  private final String name;
  private final Rules rules;
  private final Model model;
  private final Board board;

  /** The states that the user chose to start in; none for the world's own starts. */
  private final List<Integer> starts;

  private World(String name, Rules rules, Model model, Board board, List<Integer> starts) {
    this.name = name;
    this.rules = rules;
    this.model = model;
    this.board = board;
    this.starts = starts;
  }

  /**
   * The world of a level.
   *
   * @throws BadInputException if it has no open cell, or a jump or send with nowhere to land
   */
  public static World of(String name, Level level) {
    return of(name, level, Limits.DEFAULT);
  }

  public static World of(String name, Level level, Limits limits) {
    GridCompiler.check(name, level, limits);
    return of(name, GridRules.of(level));
  }

  /** Whether a TOML file is a level file or a model file. */
  public static boolean isIn(TomlTable file) {
    return file.has("map") || file.has("states");
  }

  /** The world of a level file or a model file. */
  public static World of(String name, TomlTable file, Limits limits, boolean normalize) {
    return file.has("states")
        ? of(name, ModelFile.from(file, limits, normalize))
        : of(name, Level.from(file, limits), limits);
  }

  public static World of(String name, Rules rules) {
    Model model = rules.model();
    return new World(PlainText.clean(name), rules, model, rules.board(model), List.of());
  }

  public String name() {
    return name;
  }

  /** The title, or else the name without its folders. */
  public String title() {
    return rules.title().isEmpty() ? name.substring(name.lastIndexOf('/') + 1) : rules.title();
  }

  /** What the world shows and where it comes from, or "". */
  public String about() {
    return rules.about();
  }

  /** What was assumed or left out in reading the world's file, in sentences. */
  public List<String> notes() {
    return rules.notes();
  }

  /** What to say when the world is opened: its notes if it has any, or else what it shows. */
  public String introduction() {
    return notes().isEmpty() ? about() : String.join("\n", notes());
  }

  /** The policies that come with it, by name: each gives a state's action. */
  public Map<String, IntUnaryOperator> policies() {
    return rules.policies();
  }

  public Model model() {
    return model;
  }

  public Board board() {
    return board;
  }

  /** A gridworld's level, with the parameters as they are now. */
  public Optional<Level> level() {
    return rules instanceof GridRules grid
        ? Optional.of(grid.level().withGamma(model.gamma()))
        : Optional.empty();
  }

  /** A model file's layout: rows of state numbers, with -1 for a gap; or no rows. */
  public List<List<Integer>> layout() {
    return rules.layout();
  }

  /** The level file or model file, with the parameters as they are now. */
  public Optional<String> toToml() {
    return rules.toToml(model);
  }

  /** An imported table read again as if no outcome were {@code done}; empty if none is. */
  public Optional<Model> ignoringDone() {
    return rules.ignoringDone().map(other -> other.withGamma(model.gamma()));
  }

  /** The model in which every move goes where it was meant to; empty if none can go astray. */
  public Optional<Model> ignoringSlip() {
    return rules.ignoringSlip().map(other -> other.withGamma(model.gamma()));
  }

  /** Whether arriving in a state, or exiting from it, counts as success. */
  public boolean isGoal(int state) {
    return state >= 0 && rules.isGoal(state);
  }

  /** The numbers that can be changed, with the discount first. */
  public List<Parameter> parameters() {
    List<Parameter> all = new ArrayList<>();
    all.add(
        new Parameter(
            GAMMA, model.gamma(), 0, 1, "the discount: what a reward one step later is worth"));
    all.addAll(rules.parameters());
    return List.copyOf(all);
  }

  /** The parameter with this name; any other name is a {@link BadInputException}. */
  public Parameter parameter(String parameter) {
    List<Parameter> all = parameters();
    for (Parameter candidate : all) {
      if (candidate.name().equals(parameter)) {
        return candidate;
      }
    }
    List<String> names = all.stream().map(Parameter::name).toList();
    throw new BadInputException(name + ": " + Spelling.unknown("parameter", parameter, names));
  }

  /** The world with one number changed. States keep their numbers. */
  public World with(String parameter, double value) {
    return with(Map.of(parameter, value));
  }

  /** The world with several numbers changed at once, as chances that must sum to 1 have to be. */
  public World with(Map<String, Double> values) {
    Rules changed = rules;
    for (Map.Entry<String, Double> entry : values.entrySet()) {
      parameter(entry.getKey()).check(entry.getValue());
      if (!entry.getKey().equals(GAMMA)) {
        changed = changed.with(entry.getKey(), entry.getValue());
      }
    }
    boolean onlyGamma = values.keySet().stream().allMatch(GAMMA::equals);
    Model rebuilt = onlyGamma ? model : startingIn(changed.model(), starts);
    return new World(
        name, changed, rebuilt.withGamma(values.getOrDefault(GAMMA, model.gamma())), board, starts);
  }

  /** The state with this name; any other name is a {@link BadInputException}. */
  public int state(String stateName) {
    int state = Names.state(model, stateName);
    if (state < 0) {
      throw new BadInputException(name + ": " + Names.unknownState(model, stateName));
    }
    return state;
  }

  /** The world with every episode beginning in one of the named states, each as likely. */
  public World withStart(String... stateNames) {
    List<Integer> chosen = Stream.of(stateNames).map(this::state).distinct().toList();
    for (int state : chosen) {
      if (model.terminal(state)) {
        String shown = PlainText.quote(model.stateName(state));
        throw new BadInputException(
            name + ": no episode can start in " + shown + ", which is terminal");
      }
    }
    Model started = startingIn(model, chosen);
    return new World(
        name,
        rules,
        started,
        board instanceof RowBoard rows ? new RowBoard(started, rules, rows.columns()) : board,
        chosen);
  }

  /**
   * The world of an edited level. A chosen start stays, unless the edit covers it or paints one.
   */
  public World withLevel(Level level, Limits limits) {
    World edited = of(name, level, limits);
    if (starts.isEmpty() || !edited.paintedStarts().equals(paintedStarts())) {
      return edited;
    }
    return edited.withStart(
        starts.stream()
            .map(start -> edited.model.state(model.stateName(start)))
            .filter(state -> state >= 0 && !edited.model.terminal(state))
            .map(edited.model::stateName)
            .toArray(String[]::new));
  }

  private static Model startingIn(Model model, List<Integer> starts) {
    return starts.isEmpty()
        ? model
        : model.withStart(starts.get(0), starts.stream().skip(1).mapToInt(s -> s).toArray());
  }

  private List<String> paintedStarts() {
    return IntStream.range(0, model.states())
        .filter(s -> board.terrain(0, board.rowOf(s), board.columnOf(s)) == Terrain.START)
        .mapToObj(model::stateName)
        .toList();
  }

  /** A world with no map, laid out in rows of this many states. */
  public World withColumns(int columns) {
    if (level().isPresent()) {
      throw new BadInputException(name + " has a map, which fixes its columns");
    }
    if (columns < 1) {
      throw new BadInputException("the number of columns must be at least 1, not " + columns);
    }
    return new World(
        name, rules, model, new RowBoard(model, rules, Math.min(columns, model.states())), starts);
  }
}
