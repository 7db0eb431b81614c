package gridsweep.lesson.prospect;

import java.util.ArrayList;
import java.util.List;

/** An interval for each route's expected return. */
public final class RouteIntervals {
  private final double[] means;
  private final double[] squaredMargins;
  private final int leader;

  RouteIntervals(double[] means, double[] squaredMargins) {
    this.means = means;
    this.squaredMargins = squaredMargins;
    int leader = 0;
    for (int route = 1; route < means.length; route++) {
      if (means[route] > means[leader] + ValueInterval.ROUNDING) {
        leader = route;
      }
    }
    this.leader = leader;
  }

  public int size() {
    return means.length;
  }

  public ValueInterval of(int route) {
    return new ValueInterval(means[route], margin(route));
  }

  private double margin(int route) {
    return squaredMargins[route] > 0 ? Math.sqrt(squaredMargins[route]) : 0;
  }

  /** Returns the first route with the highest estimate. */
  public int leader() {
    return leader;
  }

  /** Tells whether a route lies wholly below the leader. */
  public boolean isOut(int route) {
    return of(leader).clears(of(route));
  }

  /** Returns the other routes that could still be the best. */
  public List<Integer> rivals() {
    List<Integer> rivals = new ArrayList<>();
    for (int route = 0; route < size(); route++) {
      if (route != leader && !isOut(route)) {
        rivals.add(route);
      }
    }
    return rivals;
  }

  /** Returns how far a route reaches into the leader's interval, with their margins scaled. */
  double overlap(int route, double scale) {
    double reach = means[route] - means[leader] + scale * (margin(route) + margin(leader));
    return route != leader && reach > 0 ? reach : 0;
  }

  /** Returns how far the others reach into the leader's interval in all. */
  public double overlap() {
    double sum = 0;
    for (int route = 0; route < size(); route++) {
      sum += overlap(route, 1);
    }
    return sum;
  }
}
