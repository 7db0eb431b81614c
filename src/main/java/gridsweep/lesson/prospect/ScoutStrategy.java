package gridsweep.lesson.prospect;

import gridsweep.lesson.prospect.MineField.ScoutPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;

/** A rule for where the next scout goes. */
@FunctionalInterface
public interface ScoutStrategy {
  /** Margins count a little extra, since the means will move and a narrow gap may close again. */
  double CAUTION = 1.25;

  /** Takes the path that cuts most from the overlap with the leader. It sets par. */
  ScoutStrategy REFERENCE = scouting -> best(scouting, cut(scouting));

  /** Goes for the most doubt, whichever route it is on. */
  ScoutStrategy WIDEST = scouting -> best(scouting, path -> doubt(scouting, path, route -> true));

  /**
   * Goes for the most doubt on the routes that are not out, even where a second visit cuts little.
   */
  ScoutStrategy WIDEST_IN_THE_RACE =
      scouting -> {
        RouteIntervals routes = scouting.routes();
        ValueInterval leader = routes.of(routes.leader());
        return best(scouting, path -> doubt(scouting, path, own -> !leader.clears(routes.of(own))));
      };

  /** The reference, if it never left a route in the middle of a path. */
  ScoutStrategy ALONG_ROUTES =
      scouting -> {
        ToDoubleFunction<ScoutPath> cut = cut(scouting);
        List<Mine> mines = scouting.field().mines();
        return best(
            scouting,
            path ->
                path.mines().stream().map(i -> mines.get(i).route()).distinct().count() > 1
                    ? -1
                    : cut.applyAsDouble(path));
      };

  /** Gives the routes a scout each, in turn. */
  ScoutStrategy EVEN = scouting -> along(scouting, scouting.sent() % scouting.field().routes());

  /** Stays with the route that looks best. */
  ScoutStrategy GREEDY = scouting -> along(scouting, scouting.routes().leader());

  ScoutPath next(Scouting scouting);

  /** Takes any path that cuts at least this share of what the reference's would. */
  static ScoutStrategy nearlyBest(double share, Random random) {
    return scouting -> {
      List<ScoutPath> paths = scouting.field().paths();
      ToDoubleFunction<ScoutPath> cut = cut(scouting);
      double[] cuts = new double[paths.size()];
      double most = 0;
      for (int i = 0; i < cuts.length; i++) {
        cuts[i] = cut.applyAsDouble(paths.get(i));
        most = Math.max(most, cuts[i]);
      }
      List<ScoutPath> good = new ArrayList<>();
      for (int i = 0; i < cuts.length; i++) {
        if (cuts[i] >= share * most) {
          good.add(paths.get(i));
        }
      }
      return good.get(random.nextInt(good.size()));
    };
  }

  private static ToDoubleFunction<ScoutPath> cut(Scouting scouting) {
    double now = scouting.routes().overlap(CAUTION);
    return path -> now - scouting.routesAfter(path.mines()).overlap(CAUTION);
  }

  private static ScoutPath along(Scouting scouting, int route) {
    return best(scouting, path -> doubt(scouting, path, own -> own == route));
  }

  private static double doubt(Scouting scouting, ScoutPath path, IntPredicate counts) {
    double sum = 0;
    for (int i = path.mines().nextSetBit(0); i >= 0; i = path.mines().nextSetBit(i + 1)) {
      sum += counts.test(scouting.field().mines().get(i).route()) ? scouting.mine(i).margin() : 0;
    }
    return sum;
  }

  private static ScoutPath best(Scouting scouting, ToDoubleFunction<ScoutPath> score) {
    ScoutPath best = scouting.field().paths().get(0);
    double most = Double.NEGATIVE_INFINITY;
    for (ScoutPath path : scouting.field().paths()) {
      double own = score.applyAsDouble(path);
      if (own > most + ValueInterval.ROUNDING) {
        best = path;
        most = own;
      }
    }
    return best;
  }

  /** Sends scouts until the best route is proved, and tells whether this many were enough. */
  default boolean proves(Scouting scouting, int scouts) {
    while (!scouting.proved() && scouting.sent() < scouts) {
      scouting.send(next(scouting));
    }
    return scouting.proved();
  }
}
