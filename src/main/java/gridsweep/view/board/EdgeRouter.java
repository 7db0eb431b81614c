package gridsweep.view.board;

import gridsweep.view.canvas.Rect;
import gridsweep.world.board.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Finds ways for edges through character cells, by A*. A way is short, seldom bends or crosses
 * another, and passes through free room for its label.
 */
final class EdgeRouter {
  /** The cost of one column. A row is twice as tall. */
  static final int STEP = 10;

  private static final int BEND = 25;
  private static final int CROSSING = 200;

  /** For passing close to a box, which would block its other edges and crowd its text. */
  private static final int CROWDING = 14;

  private static final Direction[] WAYS = Direction.STRAIGHT.toArray(Direction[]::new);

  /** A search node is a cell, a heading, and whether the label lies behind. */
  private static final int NODES_PER_CELL = 8;

  private static final byte FREE = 0;
  private static final byte ACROSS = 1;
  private static final byte DOWN = 2;
  private static final byte CORNER = 3;
  private static final byte TEXT = 4;

  /** One cell of a route, with the headings on entering and on leaving it. */
  record RouteCell(int x, int y, Direction in, Direction out) {}

  /** The cells of an edge, and the room for its label, which may be empty. */
  record Route(List<RouteCell> steps, Rect label, int crossings, int cost) {}

  private final int width;
  private final int height;
  private final int[] costs;
  private final int[] parents;
  private final int[] labels;
  private final PriorityQueue<Long> open = new PriorityQueue<>();
  private final BitSet closed = new BitSet();
  private byte[] cells;
  private long work;

  EdgeRouter(int width, int height) {
    this.width = width;
    this.height = height;
    cells = new byte[width * height];
    costs = new int[cells.length * NODES_PER_CELL];
    parents = new int[costs.length];
    labels = new int[costs.length];
  }

  /** Returns how many search nodes have been expanded so far. */
  long work() {
    return work;
  }

  byte[] save() {
    return cells.clone();
  }

  void restore(byte[] saved) {
    cells = saved.clone();
  }

  void add(Rect box) {
    for (int y = box.y(); y < box.bottom(); y++) {
      Arrays.fill(cells, y * width + box.x(), y * width + box.right(), TEXT);
    }
  }

  void add(Route route) {
    for (RouteCell step : route.steps()) {
      boolean crossable =
          step.in() == step.out()
              && at(step.x(), step.y()) == FREE
              && !step.equals(route.steps().get(route.steps().size() - 1));
      cells[step.y() * width + step.x()] = crossable ? line(step.in()) : CORNER;
    }
    add(route.label());
  }

  /** Tells whether text may go in a row of cells, with no other text touching its ends. */
  boolean hasRoom(int x, int y, int length) {
    for (int column = x; column < x + length; column++) {
      if (at(column, y) != FREE) {
        return false;
      }
    }
    return at(x - 1, y) != TEXT && at(x + length, y) != TEXT;
  }

  private byte at(int x, int y) {
    return x < 0 || y < 0 || x >= width || y >= height ? CORNER : cells[y * width + x];
  }

  private static byte line(Direction way) {
    return way.rowStep() == 0 ? ACROSS : DOWN;
  }

  /** Returns the least that a way between two boxes can cost. */
  static int distance(Rect from, Rect to) {
    return distance(from.x(), from.y(), from.right() - 1, from.bottom() - 1, to);
  }

  private static int distance(int left, int top, int right, int bottom, Rect to) {
    int across = Math.max(0, Math.max(to.x() - right, left - to.right() + 1));
    int down = Math.max(0, Math.max(to.y() - bottom, top - to.bottom() + 1));
    return STEP * (across + 2 * down) + (across > 0 && down > 0 ? BEND : 0);
  }

  /**
   * Returns the cheapest route, or null if none costs less than the limit.
   *
   * @param to null for an edge that ends just after its label
   */
  @Nullable Route route(Rect from, @Nullable Rect to, int labelWidth, int limit) {
    Arrays.fill(costs, limit);
    open.clear();
    closed.clear();
    for (int y = from.y(); y < from.bottom(); y++) {
      for (int x = from.x(); x < from.right(); x++) {
        for (int way = 0; way < WAYS.length; way++) {
          enter(-1, x, y, way, labelWidth == 0, offCentre(from, x, WAYS[way]), -1, to);
        }
      }
    }
    while (!open.isEmpty() && open.peek() >> 32 < limit) {
      int node = open.remove().intValue();
      if (closed.get(node)) {
        continue;
      }
      closed.set(node);
      int x = node / NODES_PER_CELL % width;
      int y = node / NODES_PER_CELL / width;
      Direction heading = WAYS[node / 2 % 4];
      boolean arrived = to == null || to.contains(x + heading.columnStep(), y + heading.rowStep());
      if (arrived && node % 2 == 1 && at(x, y) == FREE) {
        return trace(node, labelWidth);
      }
      work++;
      expand(node, x, y, labelWidth, to);
    }
    return null;
  }

  /** Edges look best where they meet a node in its middle, and an action at its dot. */
  private static int offCentre(Rect box, int x, Direction way) {
    if (way.rowStep() == 0) {
      return 0;
    }
    return box.height() == 1
        ? Math.min(40, 12 * (x - box.x()))
        : 2 * Math.abs(2 * (x - box.x()) + 1 - box.width());
  }

  private void expand(int node, int x, int y, int labelWidth, @Nullable Rect to) {
    Direction heading = WAYS[node / 2 % 4];
    for (int way = 0; way < WAYS.length; way++) {
      Direction next = WAYS[way];
      if (next != heading && (line(next) == line(heading) || at(x, y) != FREE)) {
        continue;
      }
      int cost = costs[node] + (next == heading ? 0 : BEND);
      boolean labelled = node % 2 == 1;
      int ahead = labels[node] < 0 ? -1 : (y + next.rowStep()) * width + x + next.columnStep();
      if (ahead < 0 || ahead < labels[node] || ahead >= labels[node] + labelWidth) {
        // The extra 1 keeps a label near the start of its edge.
        enter(node, x, y, way, labelled, cost + (labelled ? 0 : 1), labels[node], to);
      }
      int left = x + (next.columnStep() > 0 ? 1 : -labelWidth / (next.rowStep() == 0 ? 1 : 2));
      int row = y + next.rowStep();
      if (!labelled
          && hasRoom(left, row, labelWidth)
          && !passes(node, row * width + left, labelWidth)) {
        cost += next.rowStep() == 0 ? STEP * labelWidth : 2 * STEP + CROWDING;
        cost += 2 * crowding(left, row, labelWidth) + (parents[node] < 0 ? CROWDING : 0);
        enter(
            node, x + next.columnStep() * labelWidth, row, way, true, cost, row * width + left, to);
      }
    }
  }

  /** Tells whether the way to a search node has run through some cells of one row. */
  private boolean passes(int last, int firstCell, int length) {
    for (int node = last; node >= 0; node = parents[node]) {
      int offset = node / NODES_PER_CELL - firstCell;
      if (offset >= 0 && offset < length) {
        return true;
      }
    }
    return false;
  }

  private void enter(
      int parent,
      int fromX,
      int fromY,
      int way,
      boolean labelled,
      int costSoFar,
      int label,
      @Nullable Rect to) {
    Direction heading = WAYS[way];
    int x = fromX + heading.columnStep();
    int y = fromY + heading.rowStep();
    byte there = at(x, y);
    if (there >= CORNER || there == line(heading)) {
      return;
    }
    int cost = costSoFar + (there == FREE ? 0 : CROSSING);
    if (heading.rowStep() == 0) {
      cost += STEP + crowding(x, y, 1);
    } else {
      cost += 2 * STEP + (at(x - 1, y) != FREE || at(x + 1, y) != FREE ? CROWDING : 0);
    }
    if (to != null && to.contains(x, y + heading.rowStep())) {
      cost += offCentre(to, x, heading);
    }
    int node = (y * width + x) * NODES_PER_CELL + 2 * way + (labelled ? 1 : 0);
    if (cost < costs[node] && !closed.get(node)) {
      costs[node] = cost;
      parents[node] = parent;
      labels[node] = label;
      open.add((long) (cost + (to == null ? 0 : distance(x, y, x, y, to))) << 32 | node);
    }
  }

  /** Returns the cost of what lies just above and below a row of cells. */
  int crowding(int x, int y, int length) {
    int cost = 0;
    for (int column = x; column < x + length; column++) {
      for (int row = y - 1; row <= y + 1; row += 2) {
        cost += at(column, row) == TEXT ? CROWDING : at(column, row) == FREE ? 0 : CROWDING / 4;
      }
    }
    return cost;
  }

  private Route trace(int last, int labelWidth) {
    List<RouteCell> steps = new ArrayList<>();
    Direction out = WAYS[last / 2 % 4];
    int crossings = 0;
    for (int node = last; node >= 0; node = parents[node]) {
      int cell = node / NODES_PER_CELL;
      Direction in = WAYS[node / 2 % 4];
      steps.add(new RouteCell(cell % width, cell / width, in, out));
      crossings += cells[cell] == FREE ? 0 : 1;
      out = in;
    }
    Collections.reverse(steps);
    int label = Math.max(0, labels[last]);
    return new Route(
        steps, new Rect(label % width, label / width, labelWidth, 1), crossings, costs[last]);
  }
}
