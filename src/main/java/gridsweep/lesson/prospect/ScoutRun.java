package gridsweep.lesson.prospect;

import java.util.List;

/** One scout on its way, a step or a dig at a time, so that the means are seen to settle. */
public final class ScoutRun {
  private final Scouting scouting;
  private final FogView fog;
  private final List<Integer> cells;
  private int frame;

  public ScoutRun(Scouting scouting, FogView fog, List<Integer> cells) {
    this.scouting = scouting;
    this.fog = fog;
    this.cells = cells;
    scouting.countScout();
  }

  public int frames() {
    return cells.size() * scouting.field().digs();
  }

  /** Goes on by a frame, and tells whether there was one. */
  public boolean advance() {
    if (frame == frames()) {
      fog.show(List.of(), -1);
      return false;
    }
    int place = frame++ / scouting.field().digs();
    fog.show(cells, place);
    int mine = scouting.field().mineAt(cells.get(place));
    if (mine >= 0) {
      scouting.dig(mine, 1);
    }
    return true;
  }
}
