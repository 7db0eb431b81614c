package gridsweep.world;

import gridsweep.solver.Model;
import gridsweep.world.board.Board;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/** What one kind of world knows about itself. Immutable. */
public interface Rules {
  String title();

  String about();

  /** What was assumed or left out in reading the world's file. */
  default List<String> notes() {
    return List.of();
  }

  /** Builds the model, with the world's usual discount. */
  Model model();

  Board board(Model model);

  /** Whether the states are the amounts 0, 1, 2, … of something, so that a chart makes sense. */
  default boolean countsItsStates() {
    return false;
  }

  /** What a state is, as the caption of a board in rows. */
  default String stateNoun() {
    return "state";
  }

  /** Where the author put the states: rows of their numbers, with -1 for a gap; or no rows. */
  default List<List<Integer>> layout() {
    return List.of();
  }

  /** The text of a file that gives this world, with a model's discount; empty if there is none. */
  default Optional<String> toToml(Model now) {
    return Optional.empty();
  }

  /** The policies that come with the world, by name: each gives a state's action. */
  default Map<String, IntUnaryOperator> policies() {
    return Map.of();
  }

  default boolean isGoal(int state) {
    return false;
  }

  default Optional<Model> ignoringDone() {
    return Optional.empty();
  }

  default Optional<Model> ignoringSlip() {
    return Optional.empty();
  }

  /** The numbers that can be changed, apart from the discount. */
  default List<Parameter> parameters() {
    return List.of();
  }

  /** The rules with a new value, which is in range, for one of their parameters. */
  default Rules with(String parameter, double value) {
    throw new IllegalArgumentException(parameter);
  }
}
