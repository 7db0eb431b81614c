package gridsweep.lesson.prospect;

/** A field, the luck of its digs, and its par in scouts. */
public record ProspectPuzzle(MineField field, long luck, int par) {
  private static final int SPARE_SCOUTS = 3;

  public Scouting begin() {
    return new Scouting(field, luck);
  }

  /** Returns how many scouts the player has. */
  public int scouts() {
    return par + SPARE_SCOUTS;
  }
}
