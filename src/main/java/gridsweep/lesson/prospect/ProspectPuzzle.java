package gridsweep.lesson.prospect;

import gridsweep.world.World;
import java.util.List;

/** A world, the routes to compare in it, and the luck, par and supply of its scouts. */
public record ProspectPuzzle(
    World world, ScoutRules rules, List<Integer> routes, long luck, int par, int scouts) {
  public Scouting begin() {
    return new Scouting(rules, routes, luck);
  }
}
