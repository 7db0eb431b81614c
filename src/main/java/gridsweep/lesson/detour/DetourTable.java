package gridsweep.lesson.detour;

import gridsweep.lesson.generation.GridMoves;
import gridsweep.lesson.generation.RandomMap;
import gridsweep.solver.Bellman;
import gridsweep.solver.Model;
import gridsweep.solver.Ties;
import gridsweep.solver.dp.Solution;
import gridsweep.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value for each state of one world. Immutable: a backup makes a new table. */
public final class DetourTable {
  /** Values closer than this are the same, as a solver's rounding must not make a cell stale. */
  private static final double SAME = 1e-6;

  private final World world;
  private final Model model;
  private final double[] values;
  private final int hash;
  private @Nullable List<Integer> stale;

  private DetourTable(World world, double[] values) {
    this.world = world;
    this.values = values;
    model = world.model();
    hash = Arrays.hashCode(values);
  }

  static DetourTable optimal(World world) {
    Solution best = RandomMap.solve(world.model());
    double[] values = new double[world.model().states()];
    Arrays.setAll(values, state -> Math.rint(best.value(state) * 1e9) / 1e9 + 0.0);
    return new DetourTable(world, values);
  }

  /**
   * Returns the same values in a changed world. A terminal is worth 0, and a new cell starts so.
   */
  DetourTable carriedTo(World changed) {
    if (changed.equals(world)) {
      return this;
    }
    double[] carried = new double[changed.model().states()];
    for (int state = 0; state < carried.length; state++) {
      int old = GridMoves.samePlace(changed, state, world);
      carried[state] = old < 0 || changed.model().terminal(state) ? 0 : values[old];
    }
    return new DetourTable(changed, carried);
  }

  DetourTable backedUp(int state) {
    double[] changed = values.clone();
    changed[state] = backup(state);
    return new DetourTable(world, changed);
  }

  public World world() {
    return world;
  }

  public double value(int state) {
    return values[state];
  }

  /** Returns what a backup would write. */
  public double backup(int state) {
    return Bellman.value(model, values, null, state);
  }

  /** Returns the states whose value a backup would change. */
  public List<Integer> stale() {
    if (stale == null) {
      stale = new ArrayList<>();
      for (int state = 0; state < values.length; state++) {
        if (Math.abs(backup(state) - values[state]) > SAME) {
          stale.add(state);
        }
      }
    }
    return Collections.unmodifiableList(stale);
  }

  /** Returns the best action by one step of look-ahead; in a tie, the first. */
  public int greedy(int state) {
    return bestActions(state)[0];
  }

  int[] bestActions(int state) {
    double[] q = new double[model.actions(state)];
    Bellman.greedy(model, values, state, q);
    return Ties.best(model, q, state, SAME);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DetourTable table
        && world.equals(table.world)
        && Arrays.equals(values, table.values);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
