package gridsweep.lesson.prospect;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A rule for where the next scout goes. */
@FunctionalInterface
public interface ScoutStrategy {
  int next(Scouting scouting);

  /** Shares the scouts evenly between the routes and the cells where batteries run out. */
  static int even(Scouting scouting) {
    return Scouting.highest(scouting.cellsInPlay(), cell -> -scouting.samples(cell));
  }

  /**
   * The reference, after LUCB (Kalyanakrishnan et al., 2012). Only the leader and the rival whose
   * interval reaches highest matter, and the scout goes where it narrows those two most.
   */
  static int reference(Scouting scouting) {
    List<Integer> routes = scouting.routes();
    if (routes.size() == 1
        || routes.stream().anyMatch(route -> !scouting.interval(route).known())) {
      return even(scouting);
    }
    int leader = scouting.leader();
    int rival =
        Scouting.highest(
            routes.stream().filter(route -> route != leader).toList(),
            route -> scouting.interval(route).high());
    Map<Integer, Double> weights = new TreeMap<>(scouting.legs(leader));
    scouting.legs(rival).forEach((leg, weight) -> weights.merge(leg, weight, Double::sum));
    return Scouting.highest(
        List.copyOf(weights.keySet()),
        leg -> {
          double n = scouting.samples(leg);
          return weights.getOrDefault(leg, 0.0)
              * scouting.leg(leg).margin()
              * (1 - Math.sqrt(n / (n + 1)));
        });
  }

  /** Returns par: a tenth over the reference's scouts, since equally good play differs by luck. */
  static int par(int referenceScouts) {
    return referenceScouts + (referenceScouts + 9) / 10;
  }

  /** Sends scouts until the best route is proved, and tells whether this many were enough. */
  default boolean proves(Scouting scouting, int scouts) {
    while (!scouting.proved() && scouting.sent() < scouts) {
      scouting.add(scouting.drop(next(scouting)));
    }
    return scouting.proved();
  }
}
