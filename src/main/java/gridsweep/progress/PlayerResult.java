package gridsweep.progress;

/**
 * A player's result at one lesson or challenge, over all their runs of it.
 *
 * @param stars the most earned, 0 to 3
 * @param score the best; negative infinity until there is one
 * @param attempts the runs begun
 * @param shown the solutions seen
 * @param stage the furthest reached, counted from 0
 * @param skipped whether it was skipped and has not been finished
 */
public record PlayerResult(
    int stars,
    double score,
    int attempts,
    int hints,
    int misses,
    int shown,
    int stage,
    boolean finished,
    boolean skipped) {
  private static final double NO_SCORE = Double.NEGATIVE_INFINITY;

  /** The result of something never tried. */
  public static final PlayerResult NONE = counts(0, 0, 0, 0);

  public static final PlayerResult ATTEMPT = counts(1, 0, 0, 0);
  public static final PlayerResult HINT = counts(0, 1, 0, 0);
  public static final PlayerResult MISS = counts(0, 0, 1, 0);
  public static final PlayerResult SHOWN = counts(0, 0, 0, 1);
  public static final PlayerResult SKIP = new PlayerResult(0, NO_SCORE, 0, 0, 0, 0, 0, false, true);

  private static PlayerResult counts(int attempts, int hints, int misses, int shown) {
    return new PlayerResult(0, NO_SCORE, attempts, hints, misses, shown, 0, false, false);
  }

  public static PlayerResult reaching(int stage) {
    return new PlayerResult(0, NO_SCORE, 0, 0, 0, 0, stage, false, false);
  }

  public static PlayerResult winning(int stars, double score) {
    if (stars < 0 || stars > 3) {
      throw new IllegalArgumentException("stars must be 0 to 3, not " + stars);
    }
    return new PlayerResult(
        stars, Double.isNaN(score) ? NO_SCORE : score + 0.0, 0, 0, 0, 0, 0, true, false);
  }

  /** Combines results. The order does not matter, so two running copies cannot undo each other. */
  public PlayerResult plus(PlayerResult other) {
    boolean won = finished || other.finished;
    return new PlayerResult(
        Math.max(stars, other.stars),
        Math.max(score, other.score),
        attempts + other.attempts,
        hints + other.hints,
        misses + other.misses,
        shown + other.shown,
        Math.max(stage, other.stage),
        won,
        !won && (skipped || other.skipped));
  }
}
