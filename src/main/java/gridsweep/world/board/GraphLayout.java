package gridsweep.world.board;

import gridsweep.solver.Model;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A small model as a transition graph, for any medium to draw: a node for each state, a dot for
 * each action and an edge for each outcome. Places run from 0 to 1, rightwards and downwards.
 *
 * @param nodes the places of the states, in their order, on a grid of rows and columns
 */
public record GraphLayout(int rows, int columns, List<Place> nodes, List<Dot> dots) {
  /** No picture of more states than this is clear. */
  public static final int MOST_STATES = 16;

  private static final int MOST_OUTCOMES = 200;

  /** The room outside the outer nodes, as a share of the distance between two nodes. */
  private static final double MARGIN = 0.35;

  /** A point of the picture. */
  public record Place(double x, double y) {}

  /** An outcome, whose next state may be {@link Model#END}. */
  public record Edge(int next, double probability, double reward) {}

  /**
   * The actions of a state that have the same outcomes: usually one.
   *
   * @param name "" in a Markov reward process, whose edges leave the nodes themselves
   */
  public record Dot(int state, List<Integer> actions, String name, Place place, List<Edge> edges) {}

  /** Tells whether a model is small enough to be laid out. */
  public static boolean suits(Model model) {
    return model.states() <= MOST_STATES && model.totalOutcomes() <= MOST_OUTCOMES;
  }

  /** Returns how many edges a model's picture has. */
  public static int edges(Model model) {
    return IntStream.range(0, model.states())
        .flatMap(state -> actionsByOutcomes(model, state).keySet().stream().mapToInt(List::size))
        .sum();
  }

  /**
   * Lays a model out in the author's rows of states or, if there are none, automatically.
   *
   * @param aspect the picture's width over its height
   */
  public static GraphLayout of(Model model, List<List<Integer>> rows, double aspect) {
    NodeGrid grid =
        rows.isEmpty() ? NodeGrid.automatic(model, aspect) : NodeGrid.of(model.states(), rows);
    List<Place> nodes =
        IntStream.range(0, model.states())
            .mapToObj(
                state ->
                    new Place(
                        along(grid.column(state), grid.columns()),
                        along(grid.row(state), grid.rows())))
            .toList();
    boolean choices = IntStream.range(0, model.states()).anyMatch(s -> model.actions(s) > 1);
    List<Dot> dots = new ArrayList<>();
    for (int state = 0; state < model.states(); state++) {
      for (var alike : actionsByOutcomes(model, state).entrySet()) {
        List<Integer> actions = List.copyOf(alike.getValue());
        Place place = between(nodes, state, alike.getKey(), actions.get(0));
        String name = choices ? name(model, state, actions) : "";
        dots.add(new Dot(state, actions, name, place, alike.getKey()));
      }
    }
    return new GraphLayout(grid.rows(), grid.columns(), nodes, List.copyOf(dots));
  }

  private static double along(int index, int count) {
    return (index + MARGIN) / (count - 1 + 2 * MARGIN);
  }

  private static Map<List<Edge>, List<Integer>> actionsByOutcomes(Model model, int state) {
    Map<List<Edge>, List<Integer>> alike = new LinkedHashMap<>();
    for (int action = 0; action < model.actions(state); action++) {
      List<Edge> edges = new ArrayList<>();
      for (int k = 0; k < model.outcomes(state, action); k++) {
        edges.add(
            new Edge(
                model.next(state, action, k),
                model.probability(state, action, k),
                model.reward(state, action, k)));
      }
      alike.computeIfAbsent(List.copyOf(edges), same -> new ArrayList<>()).add(action);
    }
    return alike;
  }

  private static String name(Model model, int state, List<Integer> actions) {
    List<String> names = actions.stream().map(a -> model.actionName(state, a)).toList();
    return names.size() > 2 ? names.size() + " actions" : String.join("/", names);
  }

  /** Places a dot on the way to its outcomes, off to the left so that the way back stays free. */
  private static Place between(List<Place> nodes, int state, List<Edge> edges, int action) {
    Place from = nodes.get(state);
    List<Place> targets =
        edges.stream()
            .filter(edge -> edge.next() != Model.END && edge.next() != state)
            .map(edge -> nodes.get(edge.next()))
            .toList();
    if (targets.isEmpty()) {
      double outwards = from.y() == 0.5 ? 1 - 2 * (action % 2) : Math.signum(from.y() - 0.5);
      return new Place(from.x(), Math.max(0.05, Math.min(0.95, from.y() + outwards * 0.25)));
    }
    double across = targets.stream().mapToDouble(Place::x).average().orElseThrow() - from.x();
    double down = targets.stream().mapToDouble(Place::y).average().orElseThrow() - from.y();
    double aside = edges.size() > 1 ? 0.3 : 0.05;
    return new Place(
        from.x() + 0.45 * across + aside * down, from.y() + 0.45 * down - aside * across);
  }
}
