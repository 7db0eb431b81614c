package gridsweep.progress;

/**
 * A player's record at one lesson or challenge.
 *
 * @param stars the most earned, 0 to 3
 * @param score the best; negative infinity until there is one
 * @param stage the furthest reached, counted from 0
 * @param skipped whether it was skipped and has not been finished
 */
public record Tally(
    int stars,
    double score,
    int attempts,
    int hints,
    int stage,
    boolean finished,
    boolean skipped) {
  private static final double NO_SCORE = Double.NEGATIVE_INFINITY;

  /** The record of something never tried. */
  public static final Tally NONE = new Tally(0, NO_SCORE, 0, 0, 0, false, false);

  static final Tally ATTEMPT = new Tally(0, NO_SCORE, 1, 0, 0, false, false);
  static final Tally HINT = new Tally(0, NO_SCORE, 0, 1, 0, false, false);
  static final Tally SKIP = new Tally(0, NO_SCORE, 0, 0, 0, false, true);

  static Tally reaching(int stage) {
    return new Tally(0, NO_SCORE, 0, 0, stage, false, false);
  }

  static Tally winning(int stars, double score) {
    if (stars < 0 || stars > 3) {
      throw new IllegalArgumentException("stars must be 0 to 3, not " + stars);
    }
    return new Tally(stars, Double.isNaN(score) ? NO_SCORE : score + 0.0, 0, 0, 0, true, false);
  }

  /** Combines records. The order does not matter, so two running copies cannot undo each other. */
  Tally plus(Tally other) {
    boolean won = finished || other.finished;
    return new Tally(
        Math.max(stars, other.stars),
        Math.max(score, other.score),
        attempts + other.attempts,
        hints + other.hints,
        Math.max(stage, other.stage),
        won,
        !won && (skipped || other.skipped));
  }
}
