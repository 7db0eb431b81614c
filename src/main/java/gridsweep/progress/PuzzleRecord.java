package gridsweep.progress;

/**
 * What a player has learnt of one puzzle's answer, and their best win at it.
 *
 * @param hints how many of its hints have been read, which come in a fixed order
 * @param peeked whether what it hides has been seen, in the free lab or by scouts
 * @param shown whether its solution has been seen
 * @param stars those of the best win; 0 if there is none
 */
public record PuzzleRecord(
    int misses, int hints, boolean peeked, boolean shown, int stars, double points) {
  public static final PuzzleRecord NONE = hinted(0);
  public static final PuzzleRecord MISS = new PuzzleRecord(1, 0, false, false, 0, 0);
  public static final PuzzleRecord PEEKED = new PuzzleRecord(0, 0, true, false, 0, 0);
  public static final PuzzleRecord SHOWN = new PuzzleRecord(0, 0, false, true, 0, 0);

  /** Names a puzzle within a lesson or challenge. */
  public record Id(Subject subject, String puzzle) {}

  public static PuzzleRecord hinted(int hints) {
    return new PuzzleRecord(0, hints, false, false, 0, 0);
  }

  public static PuzzleRecord won(int stars, double points) {
    return new PuzzleRecord(0, 0, false, false, stars, points);
  }

  public PuzzleRecord withoutPeek() {
    return new PuzzleRecord(misses, hints, false, shown, stars, points);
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
        peeked || other.peeked,
        shown || other.shown,
        Math.max(stars, other.stars),
        Math.max(points, other.points));
  }
}
