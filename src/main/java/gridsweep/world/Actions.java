package gridsweep.world;

import static java.util.stream.Collectors.joining;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.world.board.Direction;
import java.util.List;
import java.util.stream.IntStream;

/** The actions of a state, as people read them. */
public final class Actions {
  /** What a state of a Markov reward process does. */
  public static final String ONLY_ACTION = "step";

  private Actions() {}

  /** An action as one arrow, if it is a move, or else by its name. */
  public static String symbol(Model model, int state, int action) {
    String name = model.actionName(state, action);
    return Direction.named(name).map(Direction::arrow).orElse(name);
  }

  public static List<String> names(Model model, int state) {
    return IntStream.range(0, model.actions(state))
        .mapToObj(action -> model.actionName(state, action))
        .toList();
  }

  /** Some actions' names as one word, such as {@code up/left}. */
  public static String joined(Model model, int state, int[] actions) {
    return IntStream.of(actions).mapToObj(a -> model.actionName(state, a)).collect(joining("/"));
  }

  /** The actions that a policy may take. */
  public static int[] taken(Model model, Policy policy, int state) {
    return IntStream.range(0, model.actions(state))
        .filter(action -> policy.probability(state, action) > 0)
        .toArray();
  }
}
