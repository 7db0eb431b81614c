package gridsweep.world.grid;

import gridsweep.solver.Model;
import gridsweep.text.PlainText;
import gridsweep.world.Parameter;
import gridsweep.world.Rules;
import gridsweep.world.board.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * The rules of a level.
 *
 * @param proportions the level's own slip, remembered so that a visit to zero does not lose it
 */
public record GridRules(Level level, GridBoard grid, Slip proportions) implements Rules {
  private static final double LARGEST_STEP_REWARD = 1000;

  public static GridRules of(Level level) {
    return new GridRules(level, new GridBoard(level.map(), level.moves()), level.slip());
  }

  @Override
  public String title() {
    return level.title();
  }

  @Override
  public String about() {
    return level.about();
  }

  @Override
  public List<String> notes() {
    TileMap map = level.map();
    List<String> notes = new ArrayList<>();
    for (TileSet.SymbolTile entry : map.tileSet().custom()) {
      Tile tile = entry.tile();
      String name = "The tile " + PlainText.quote(entry.text());
      String otherCase = StringUtils.swapCase(entry.text());
      if (!map.uses(entry.symbol())
          && map.uses(otherCase.codePointAt(0))
          && map.tileSet().custom().stream().noneMatch(e -> e.text().equals(otherCase))) {
        notes.add(name + " is not on the map, which has " + PlainText.quote(otherCase) + ".");
      } else if (tile.leave() != null && (tile.terminal() || tile.exit() != null)) {
        notes.add(name + " never pays its \"leave\", since no move leaves it.");
      }
    }
    return notes;
  }

  @Override
  public Model model() {
    return GridCompiler.compile(level, grid);
  }

  @Override
  public Board board(Model model) {
    return grid;
  }

  @Override
  public Optional<String> toToml(Model now) {
    return Optional.of(level.withGamma(now.gamma()).toToml());
  }

  @Override
  public boolean isGoal(int state) {
    return level.map().isGoal(level.map().kind(grid.cellOf(state)));
  }

  @Override
  public Optional<Model> ignoringSlip() {
    return level.slip().total() > 0 ? Optional.of(with("slip", 0).model()) : Optional.empty();
  }

  @Override
  public List<Parameter> parameters() {
    double reach = Math.max(LARGEST_STEP_REWARD, Math.abs(level.stepReward()));
    return List.of(
        new Parameter("slip", level.slip().total(), 0, 1, "the chance that a move goes astray"),
        new Parameter(
            "step-reward", level.stepReward(), -reach, reach, "the reward for an ordinary move"));
  }

  @Override
  public Rules with(String parameter, double value) {
    Level changed =
        parameter.equals("slip")
            ? level.withSlip(proportions.scaledTo(value))
            : level.withStepReward(value);
    return new GridRules(changed, grid, proportions);
  }
}
