package gridsweep.lesson.prospect;

import java.util.List;
import java.util.stream.IntStream;

/** An interval for each route's expected return. */
public record RouteIntervals(List<ValueInterval> all) {
  public ValueInterval of(int route) {
    return all.get(route);
  }

  /** Returns the first route with the highest estimate. */
  public int leader() {
    int leader = 0;
    for (int route = 1; route < all.size(); route++) {
      if (of(route).mean() > of(leader).mean() + ValueInterval.ROUNDING) {
        leader = route;
      }
    }
    return leader;
  }

  /** Returns the other routes that could still be the best. */
  public List<Integer> rivals() {
    int leader = leader();
    return IntStream.range(0, all.size())
        .filter(route -> route != leader && !of(leader).clears(of(route)))
        .boxed()
        .toList();
  }

  /** Returns how far the others reach into the leader's interval in all, with margins scaled. */
  public double overlap(double scale) {
    int leader = leader();
    double low = of(leader).mean() - scale * of(leader).margin();
    double sum = 0;
    for (int route = 0; route < all.size(); route++) {
      if (route != leader) {
        sum += Math.max(0, of(route).mean() + scale * of(route).margin() - low);
      }
    }
    return sum;
  }
}
