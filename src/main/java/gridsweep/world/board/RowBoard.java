package gridsweep.world.board;

import gridsweep.solver.Model;
import gridsweep.world.Rules;

/** The states of a model with no map, in rows. A row is labelled with its first state. */
public record RowBoard(Model model, Rules rules, int columns) implements Board {
  @Override
  public int rows() {
    return (model.states() + columns - 1) / columns;
  }

  @Override
  public int cells() {
    return model.states();
  }

  @Override
  public int stateAt(int layer, int row, int column) {
    int state = row * columns + column;
    return contains(layer, row, column) && state < model.states() ? state : -1;
  }

  @Override
  public int rowOf(int state) {
    return state / columns;
  }

  @Override
  public int columnOf(int state) {
    return state % columns;
  }

  @Override
  public Terrain terrain(int layer, int row, int column) {
    int state = stateAt(layer, row, column);
    if (state < 0) {
      return Terrain.VOID;
    }
    if (model.terminal(state)) {
      return rules.isGoal(state) ? Terrain.GOAL : Terrain.END;
    }
    return model.starts() == 1 && model.start(0) == state ? Terrain.START : Terrain.FLOOR;
  }

  @Override
  public String sequence() {
    return rules.countsItsStates() ? rules.stateNoun() : "";
  }

  @Override
  public String rowAxis() {
    return rules.stateNoun();
  }

  @Override
  public String rowLabel(int row) {
    return model.stateName(row * columns);
  }

  @Override
  public String columnLabel(int column) {
    return rows() == 1 ? model.stateName(column) : "+" + column;
  }
}
