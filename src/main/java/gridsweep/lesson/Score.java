package gridsweep.lesson;

import gridsweep.formula.Values;

/**
 * What a stage or a whole lesson has earned.
 *
 * @param stars 1 to 3, or 0 if a solution was shown
 * @param points never shown to players: they only order equal stars on a leaderboard. A stage at
 *     par with no help has 100, and one under par more.
 */
public record Score(int stars, double points) {
  public static final int MOST_STARS = 3;

  static final Score SHOWN = new Score(0, 0);

  /** Up to this share over par, or one over it, costs one star; more costs two. */
  private static final double NEAR_PAR = 0.3;

  private static final double POINTS = 100;
  private static final double KEPT_AFTER_A_PENALTY = 0.75;

  /** Scores a win after some misses and hints, which cost a star each. */
  static Score of(double cost, double par, int penalties) {
    double over = Values.same(cost, par) ? 0 : cost - par;
    int lost = penalties + (over <= 0 ? 0 : over <= Math.max(1, NEAR_PAR * par) ? 1 : 2);
    double share = (Math.abs(par) + 1) / Math.max(0.5, Math.abs(par) + 1 + over);
    return new Score(
        Math.max(1, MOST_STARS - lost),
        Math.rint(POINTS * share * Math.pow(KEPT_AFTER_A_PENALTY, penalties)));
  }

  Score orBetter(Score other) {
    return new Score(Math.max(stars, other.stars), Math.max(points, other.points));
  }

  /** A lesson has the stars of its weakest stage, and the points of all. */
  Score and(Score other) {
    return new Score(Math.min(stars, other.stars), points + other.points);
  }
}
