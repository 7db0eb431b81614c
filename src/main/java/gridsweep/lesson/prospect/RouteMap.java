package gridsweep.lesson.prospect;

import gridsweep.world.World;
import gridsweep.world.grid.Level;
import java.util.List;

/** Lays routes out as a level, a row each. Every cell jumps onwards, so a scout has no choices. */
final class RouteMap {
  /** The moves from a route's first cell to its camp. */
  static final int BATTERY = 3;

  private static final int COLUMNS = 8;
  private static final int CAMP_COLUMN = 4;
  private static final String SYMBOLS = "abcdefghijklmnopqrstuvwxyzABCDEIJKLMNOPQ";

  private final char[] cells;
  private final StringBuilder tiles = new StringBuilder("[tiles]\n");

  private RouteMap(int rows) {
    cells = "#".repeat(rows * COLUMNS).toCharArray();
  }

  /** With camps, each two routes lead to one of them, and go on together. */
  static World world(List<PayoffLeg> routes, List<PayoffLeg> camps) {
    RouteMap map = new RouteMap(routes.size());
    for (int row = 0; row < routes.size(); row++) {
      int first = row * COLUMNS;
      if (camps.isEmpty()) {
        map.layToEnd(first, first + COLUMNS - routes.get(row).cells(), routes.get(row));
      } else {
        map.layToCamp(first, row / 2 * 2 * COLUMNS + CAMP_COLUMN, routes.get(row));
      }
    }
    for (int camp = 0; camp < camps.size(); camp++) {
      int first = 2 * camp * COLUMNS + CAMP_COLUMN;
      map.layToEnd(first, first + COLUMNS - CAMP_COLUMN - camps.get(camp).cells(), camps.get(camp));
    }
    String rows = new String(map.cells).replaceAll(".{" + COLUMNS + "}", "$0\n");
    return World.of(
        "prospect", Level.parse("gamma = 1\nmap = '''\n" + rows + "'''\n" + map.tiles, "prospect"));
  }

  private void layToEnd(int first, int firstExit, PayoffLeg leg) {
    int ledge = firstExit + leg.amounts().size();
    String exits = SYMBOLS.substring(firstExit, ledge);
    layPath(first, firstExit - 1, exits + (leg.pit().isPresent() ? symbol(ledge) : ""));
    for (int i = 0; i < leg.amounts().size(); i++) {
      put(firstExit + i, "exit = " + leg.amounts().get(i));
    }
    if (leg.pit().isPresent()) {
      put(ledge, jump(exits + symbol(ledge + 1)));
      put(ledge + 1, "exit = " + leg.pit().getAsInt());
    }
  }

  private void layToCamp(int first, int camp, PayoffLeg leg) {
    int firstToll = first + BATTERY - 1;
    layPath(first, firstToll - 1, SYMBOLS.substring(firstToll, firstToll + leg.cells()));
    for (int i = 0; i < leg.cells(); i++) {
      put(firstToll + i, jump(symbol(camp)) + ", leave = " + leg.amounts().get(i));
    }
  }

  private void layPath(int first, int fork, String branches) {
    for (int cell = first; cell <= fork; cell++) {
      put(cell, jump(cell == fork ? branches : symbol(cell + 1)));
    }
  }

  private void put(int cell, String rules) {
    cells[cell] = SYMBOLS.charAt(cell);
    tiles.append(symbol(cell)).append(" = { ").append(rules).append(" }\n");
  }

  private static String symbol(int cell) {
    return SYMBOLS.substring(cell, cell + 1);
  }

  private static String jump(String symbols) {
    return "jump = '" + symbols + "'";
  }
}
