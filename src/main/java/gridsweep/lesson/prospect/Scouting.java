package gridsweep.lesson.prospect;

import gridsweep.solver.mc.Dice;
import java.util.Arrays;

/**
 * The digs made so far, and the Monte Carlo estimates that they give. A route's estimate is the sum
 * of its mines' sample means. Their errors are independent, so the margins add as squares.
 */
public final class Scouting {
  private final MineField field;
  private final Dice[] luck;
  private final int[] digs;
  private final double[] sums;

  /** For each mine, what one more scout would take from its squared margin. */
  private final double[] narrowing;

  /** For each route, its estimate and its squared margin. */
  private final double[] means;

  private final double[] squares;
  private int sent;

  /** Begins with one dig in each mine. A mine's nth dig is fixed, whatever is dug elsewhere. */
  public Scouting(MineField field, long seed) {
    this.field = field;
    luck = new Dice[field.mines()];
    digs = new int[field.mines()];
    sums = new double[field.mines()];
    narrowing = new double[field.mines()];
    means = new double[field.routes()];
    squares = new double[field.routes()];
    long base = new Dice(seed).nextLong();
    for (int mine = 0; mine < field.mines(); mine++) {
      luck[mine] = new Dice(base + ((long) field.mine(mine).state() << 32));
      dig(mine, 1);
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

  public void dig(int mine, int times) {
    Mine own = field.mine(mine);
    if (digs[mine] > 0) {
      addToRoute(mine, -1);
    }
    for (int dig = 0; dig < times; dig++) {
      sums[mine] += own.dig(luck[mine]);
    }
    digs[mine] += times;
    addToRoute(mine, 1);
    narrowing[mine] = own.squaredMargin(digs[mine]) - own.squaredMargin(digs[mine] + field.digs());
  }

  private void addToRoute(int mine, int sign) {
    Mine own = field.mine(mine);
    means[own.route()] += sign * sums[mine] / digs[mine];
    squares[own.route()] += sign * own.squaredMargin(digs[mine]);
  }

  /** Does all of a scout's work at once. */
  public void send(ScoutPath path) {
    countScout();
    for (int mine : path.mines) {
      dig(mine, field.digs());
    }
  }

  public int digs(int mine) {
    return digs[mine];
  }

  public ValueInterval mine(int mine) {
    double margin = Math.sqrt(field.mine(mine).squaredMargin(digs[mine]));
    return new ValueInterval(sums[mine] / digs[mine], margin);
  }

  public RouteIntervals routes() {
    return new RouteIntervals(copy(means), copy(squares));
  }

  /** Returns the intervals as a scout on this path would leave them, if no mean moved. */
  public RouteIntervals routesAfter(ScoutPath path) {
    double[] after = copy(squares);
    for (int mine : path.mines) {
      after[field.mine(mine).route()] -= narrowing[mine];
    }
    return new RouteIntervals(copy(means), after);
  }

  /** Returns, for each of the field's paths, what a scout would take from a route's margin. */
  double[] marginCuts(int route) {
    double[] cuts = new double[field.paths().size()];
    for (int mine = 0; mine < narrowing.length; mine++) {
      if (field.mine(mine).route() == route) {
        field.paths().credit(cuts, mine, narrowing[mine]);
      }
    }
    double square = squares[route];
    double margin = Math.sqrt(square);
    for (int path = 0; path < cuts.length; path++) {
      cuts[path] = margin - Math.sqrt(square - cuts[path]);
    }
    return cuts;
  }

  private static double[] copy(double[] routes) {
    return Arrays.copyOf(routes, routes.length);
  }

  /** Tells whether the leader's interval lies above all the others, and not by a fluke. */
  public boolean proved() {
    RouteIntervals routes = routes();
    double value = field.trueValue(routes.leader());
    for (int route = 0; route < field.routes(); route++) {
      boolean beaten =
          routes.isOut(route) && field.trueValue(route) < value - ValueInterval.ROUNDING;
      if (route != routes.leader() && !beaten) {
        return false;
      }
    }
    return true;
  }
}
