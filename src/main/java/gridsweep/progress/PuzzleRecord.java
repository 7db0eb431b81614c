package gridsweep.progress;

/**
 * What a player has learnt of one puzzle's answer, and their best win at it.
 *
 * @param hints how many of its hints have been read, which come in a fixed order
 * @param openedLab whether it has been opened in the free lab
 * @param shown whether its solution has been seen
 * @param stars those of the best win; 0 if there is none
 */
public record PuzzleRecord(
    int misses, int hints, boolean openedLab, boolean shown, int stars, double points) {
  public static final PuzzleRecord NONE = hinted(0);
  public static final PuzzleRecord MISS = new PuzzleRecord(1, 0, false, false, 0, 0);
  public static final PuzzleRecord OPENED_LAB = new PuzzleRecord(0, 0, true, false, 0, 0);
  public static final PuzzleRecord SHOWN = new PuzzleRecord(0, 0, false, true, 0, 0);

  /** Names a puzzle within a lesson or challenge. */
  public record Id(Subject subject, String puzzle) {}

  public static PuzzleRecord hinted(int hints) {
    return new PuzzleRecord(0, hints, false, false, 0, 0);
  }

  public static PuzzleRecord won(int stars, double points) {
    return new PuzzleRecord(0, 0, false, false, stars, points);
  }

  /** Adds later events. Their order does not matter, so two windows cannot undo each other. */
  public PuzzleRecord plus(PuzzleRecord other) {
    return merge(other, misses + other.misses);
  }

  /** Combines two records that may hold the same events. */
  public PuzzleRecord union(PuzzleRecord other) {
    return merge(other, Math.max(misses, other.misses));
  }

  private PuzzleRecord merge(PuzzleRecord other, int allMisses) {
    return new PuzzleRecord(
        allMisses,
        Math.max(hints, other.hints),
        openedLab || other.openedLab,
        shown || other.shown,
        Math.max(stars, other.stars),
        Math.max(points, other.points));
  }
}
