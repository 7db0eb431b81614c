package gridsweep.world.board;

import gridsweep.solver.Model;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A graph's nodes on a grid.
 *
 * @param slots the place of each state, counted row by row; any further entries are the gaps
 */
record NodeGrid(int rows, int columns, List<Integer> slots) {
  private static final int RESTARTS = 12;

  /** The best shape for the room round a node, whose labels are wider than they are tall. */
  private static final double SLOT_ASPECT = 1.4;

  int row(int state) {
    return slots.get(state) / columns;
  }

  int column(int state) {
    return slots.get(state) % columns;
  }

  /** Returns the grid of rows that hold every state, with -1 for a gap. */
  static NodeGrid of(int states, List<List<Integer>> rows) {
    int columns = rows.stream().mapToInt(List::size).max().orElse(0);
    List<Integer> slots = new ArrayList<>(Collections.nCopies(states, 0));
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < rows.get(row).size(); column++) {
        if (rows.get(row).get(column) >= 0) {
          slots.set(rows.get(row).get(column), row * columns + column);
        }
      }
    }
    return new NodeGrid(rows.size(), columns, slots);
  }

  /** Returns the roomiest grid, with nodes swapped until no swap shortens the edges. */
  static NodeGrid automatic(Model model, double aspect) {
    int states = model.states();
    List<int[]> links = links(model);
    int roomiest =
        IntStream.rangeClosed(1, states)
            .boxed()
            .max(
                Comparator.comparingDouble(
                    across -> Math.min(aspect / SLOT_ASPECT / across, 1.0 / rows(states, across))))
            .orElseThrow();
    boolean chain = links.size() < states && states <= 2 * aspect;
    int columns = chain ? states : roomiest;
    int rows = rows(states, columns);
    List<Integer> slots = new ArrayList<>(IntStream.range(0, rows * columns).boxed().toList());
    Random random = new Random(1);
    List<NodeGrid> tries = new ArrayList<>();
    for (int restart = 0; restart < RESTARTS; restart++) {
      tries.add(new NodeGrid(rows, columns, new ArrayList<>(slots)).shorten(links, states));
      Collections.shuffle(slots, random);
    }
    return Collections.min(tries, Comparator.comparingDouble(grid -> grid.cost(links, states)));
  }

  private static int rows(int states, int columns) {
    return (states + columns - 1) / columns;
  }

  private static List<int[]> links(Model model) {
    List<int[]> links = new ArrayList<>();
    for (int one = 0; one < model.states(); one++) {
      for (int other = 0; other < one; other++) {
        if (leads(model, one, other) || leads(model, other, one)) {
          links.add(new int[] {one, other});
        }
      }
    }
    return links;
  }

  private static boolean leads(Model model, int from, int to) {
    return IntStream.range(0, model.successors(from)).anyMatch(k -> model.successor(from, k) == to);
  }

  private NodeGrid shorten(List<int[]> links, int states) {
    double cost = cost(links, states);
    for (double before = Double.POSITIVE_INFINITY; cost < before; ) {
      before = cost;
      for (int state = 0; state < states; state++) {
        for (int other = state + 1; other < slots.size(); other++) {
          Collections.swap(slots, state, other);
          double swapped = cost(links, states);
          if (swapped < cost) {
            cost = swapped;
          } else {
            Collections.swap(slots, state, other);
          }
        }
      }
    }
    return this;
  }

  /** The squared lengths of the links. Among equals, the states stay in reading order. */
  private double cost(List<int[]> links, int states) {
    double cost = 0;
    for (int[] link : links) {
      int down = row(link[0]) - row(link[1]);
      int across = column(link[0]) - column(link[1]);
      cost += down * down + across * across;
    }
    for (int state = 0; state < states; state++) {
      cost += 0.01 * Math.abs(slots.get(state) - state) / (state + 1);
    }
    return cost;
  }
}
