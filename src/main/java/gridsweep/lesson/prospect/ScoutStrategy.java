package gridsweep.lesson.prospect;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;

/** A rule for where the next scout goes. Most give each of the field's paths a score. */
@FunctionalInterface
public interface ScoutStrategy {
  /** Margins count a little extra, since the means will move and a narrow gap may close again. */
  double CAUTION = 1.25;

  /** Takes the path that cuts most from the overlap with the leader. It sets par. */
  ScoutStrategy REFERENCE = scouting -> best(scouting, cuts(scouting));

  /** The reference, if it never left a route in the middle of a path. */
  ScoutStrategy ALONG_ROUTES =
      scouting -> {
        double[] cuts = cuts(scouting);
        ScoutPaths paths = scouting.field().paths();
        for (int path = 0; path < cuts.length; path++) {
          cuts[path] = paths.get(path).crosses ? -1 : cuts[path];
        }
        return best(scouting, cuts);
      };

  /** Goes for the most doubt, whichever route it is on. */
  ScoutStrategy WIDEST = scouting -> best(scouting, doubts(scouting, route -> true));

  /**
   * Goes for the most doubt on the routes that are not out, even where a second visit cuts little.
   */
  ScoutStrategy WIDEST_IN_THE_RACE =
      scouting -> {
        RouteIntervals routes = scouting.routes();
        return best(scouting, doubts(scouting, route -> !routes.isOut(route)));
      };

  /** Gives the routes a scout each, in turn. */
  ScoutStrategy EVEN = scouting -> along(scouting, scouting.sent() % scouting.field().routes());

  /** Stays with the route that looks best. */
  ScoutStrategy GREEDY = scouting -> along(scouting, scouting.routes().leader());

  ScoutPath next(Scouting scouting);

  /** Takes any path that cuts at least this share of what the reference's would. */
  static ScoutStrategy nearlyBest(double share, Random random) {
    return scouting -> {
      double[] cuts = cuts(scouting);
      double enough = share * cuts[highest(cuts)];
      List<ScoutPath> good = new ArrayList<>();
      for (int i = 0; i < cuts.length; i++) {
        if (cuts[i] >= enough) {
          good.add(scouting.field().paths().get(i));
        }
      }
      return good.get(random.nextInt(good.size()));
    };
  }

  static ScoutStrategy anyPath(Random random) {
    return scouting ->
        scouting.field().paths().get(random.nextInt(scouting.field().paths().size()));
  }

  private static ScoutPath along(Scouting scouting, int route) {
    return best(scouting, doubts(scouting, own -> own == route));
  }

  /** Returns what each path would cut from the rivals' overlap with the leader. */
  static double[] cuts(Scouting scouting) {
    RouteIntervals routes = scouting.routes();
    double[] fromLeader = scouting.marginCuts(routes.leader());
    double[] cuts = new double[fromLeader.length];
    for (int route = 0; route < routes.size(); route++) {
      double overlap = routes.overlap(route, CAUTION);
      if (overlap > 0) {
        double[] fromRival = scouting.marginCuts(route);
        for (int path = 0; path < cuts.length; path++) {
          double cut = CAUTION * (fromLeader[path] + fromRival[path]);
          cuts[path] += cut < overlap ? cut : overlap;
        }
      }
    }
    return cuts;
  }

  /** Returns, for each path, the sum of the margins of its mines on the routes that count. */
  private static double[] doubts(Scouting scouting, IntPredicate counts) {
    MineField field = scouting.field();
    double[] doubts = new double[field.paths().size()];
    for (int mine = 0; mine < field.mines(); mine++) {
      if (counts.test(field.mine(mine).route())) {
        field.paths().credit(doubts, mine, scouting.mine(mine).margin());
      }
    }
    return doubts;
  }

  private static ScoutPath best(Scouting scouting, double[] scores) {
    return scouting.field().paths().get(highest(scores));
  }

  private static int highest(double[] scores) {
    int best = 0;
    for (int i = 1; i < scores.length; i++) {
      if (scores[i] > scores[best] + ValueInterval.ROUNDING) {
        best = i;
      }
    }
    return best;
  }

  /** Sends scouts until the best route is proved, and tells whether this many were enough. */
  default boolean proves(Scouting scouting, int scouts) {
    while (!scouting.proved()) {
      if (scouting.sent() >= scouts) {
        return false;
      }
      scouting.send(next(scouting));
    }
    return true;
  }
}
