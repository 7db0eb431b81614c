package gridsweep.lesson.prospect;

import gridsweep.lesson.generation.GeneratedName;
import gridsweep.lesson.prospect.MineField.ScoutPath;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;

/**
 * The digs made so far, and the Monte Carlo estimates that they give. A route's estimate is the sum
 * of its mines' sample means. Their errors are independent, so the margins add as squares.
 */
public final class Scouting {
  private final MineField field;
  private final List<Random> luck = new ArrayList<>();
  private final int[] digs;
  private final double[] sums;

  /** For each route, its estimate and its squared margin. */
  private final double[] means;

  private final double[] squares;
  private int sent;

  /** Begins with one dig in each mine. A mine's nth dig is fixed, whatever is dug elsewhere. */
  public Scouting(MineField field, long seed) {
    this.field = field;
    digs = new int[field.mines().size()];
    sums = new double[digs.length];
    means = new double[field.routes()];
    squares = new double[field.routes()];
    Random seeds = GeneratedName.scrambled(seed);
    for (int mine = 0; mine < digs.length; mine++) {
      luck.add(new Random(seeds.nextLong()));
      dig(mine);
    }
  }

  public MineField field() {
    return field;
  }

  /** Returns how many scouts have set out. */
  public int sent() {
    return sent;
  }

  public void countScout() {
    sent++;
  }

  public void dig(int mine) {
    if (digs[mine] > 0) {
      addToRoute(mine, -1);
    }
    sums[mine] += field.mines().get(mine).dig(luck.get(mine));
    digs[mine]++;
    addToRoute(mine, 1);
  }

  private void addToRoute(int mine, int sign) {
    Mine own = field.mines().get(mine);
    means[own.route()] += sign * sums[mine] / digs[mine];
    squares[own.route()] += sign * own.squaredMargin(digs[mine]);
  }

  /** Does all of a scout's work at once. */
  public void send(ScoutPath path) {
    countScout();
    for (int mine = path.mines().nextSetBit(0);
        mine >= 0;
        mine = path.mines().nextSetBit(mine + 1)) {
      for (int times = 0; times < field.digs(); times++) {
        dig(mine);
      }
    }
  }

  public int digs(int mine) {
    return digs[mine];
  }

  public ValueInterval mine(int mine) {
    return new ValueInterval(sums[mine] / digs[mine], field.mines().get(mine).margin(digs[mine]));
  }

  public RouteIntervals routes() {
    return routesAfter(new BitSet());
  }

  /** Returns the intervals as a scout through these mines would leave them, if no mean moved. */
  public RouteIntervals routesAfter(BitSet mines) {
    double[] squares = this.squares.clone();
    for (int i = mines.nextSetBit(0); i >= 0; i = mines.nextSetBit(i + 1)) {
      Mine mine = field.mines().get(i);
      squares[mine.route()] +=
          mine.squaredMargin(digs[i] + field.digs()) - mine.squaredMargin(digs[i]);
    }
    List<ValueInterval> all = new ArrayList<>(means.length);
    for (int route = 0; route < means.length; route++) {
      all.add(new ValueInterval(means[route], Math.sqrt(Math.max(0, squares[route]))));
    }
    return new RouteIntervals(all);
  }

  /** Tells whether the leader's interval lies above all the others, and not by a fluke. */
  public boolean proved() {
    RouteIntervals routes = routes();
    if (routes.overlap(1) > 0) {
      return false;
    }
    double value = field.trueValue(routes.leader());
    for (int route = 0; route < field.routes(); route++) {
      if (route != routes.leader() && field.trueValue(route) > value - ValueInterval.ROUNDING) {
        return false;
      }
    }
    return true;
  }
}
