package gridsweep.world;

import gridsweep.io.BadInputException;
import gridsweep.io.Limits;
import gridsweep.solver.Model;
import gridsweep.table.Numerals;
import gridsweep.text.PlainText;
import gridsweep.text.Spelling;
import gridsweep.world.board.Board;
import gridsweep.world.board.RowBoard;
import gridsweep.world.board.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A model with its name, its board and the numbers that can be changed. Immutable. */
public final class World {
  private static final String GAMMA = "gamma";
  private static final int USUAL_START = -1;

  private final String name;
  private final Rules rules;
  private final Model model;
  private final Board board;
  private final int start;

  private World(String name, Rules rules, Model model, Board board, int start) {
    this.name = name;
    this.rules = rules;
    this.model = model;
    this.board = board;
    this.start = start;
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

  static World of(String name, Rules rules) {
    Model model = rules.model();
    return new World(PlainText.clean(name), rules, model, rules.board(model), USUAL_START);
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
    Parameter range = parameter(parameter);
    if (!(value >= range.min() && value <= range.max())) {
      throw new BadInputException(
          parameter
              + " must be from "
              + Numerals.format(range.min())
              + " to "
              + Numerals.format(range.max())
              + ", not "
              + Numerals.format(value));
    }
    if (parameter.equals(GAMMA)) {
      return new World(name, rules, model.withGamma(value), board, start);
    }
    Rules changed = rules.with(parameter, value);
    Model rebuilt = changed.model().withGamma(model.gamma());
    return new World(
        name, changed, start == USUAL_START ? rebuilt : rebuilt.withStart(start), board, start);
  }

  /** The state with this name; any other name is a {@link BadInputException}. */
  public int state(String stateName) {
    int state = Names.state(model, stateName);
    if (state < 0) {
      throw new BadInputException(name + ": " + Names.unknownState(model, stateName));
    }
    return state;
  }

  /** The world with every episode beginning in the named state. */
  public World withStart(String stateName) {
    int state = state(stateName);
    if (model.terminal(state)) {
      throw new BadInputException(
          name + ": no episode can start in " + PlainText.quote(stateName) + ", which is terminal");
    }
    Model started = model.withStart(state);
    return new World(
        name,
        rules,
        started,
        board instanceof RowBoard rows ? new RowBoard(started, rules, rows.columns()) : board,
        state);
  }

  /**
   * The world of an edited level. A chosen start stays, unless the edit covers it or paints one.
   */
  public World withLevel(Level level, Limits limits) {
    World edited = of(name, level, limits);
    if (start == USUAL_START || !edited.paintedStarts().equals(paintedStarts())) {
      return edited;
    }
    int state = edited.model.state(model.stateName(start));
    return state < 0 || edited.model.terminal(state)
        ? edited
        : edited.withStart(model.stateName(start));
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
        name, rules, model, new RowBoard(model, rules, Math.min(columns, model.states())), start);
  }
}
