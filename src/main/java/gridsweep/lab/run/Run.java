package gridsweep.lab.run;

import gridsweep.command.CommandException;
import gridsweep.solver.ActionValues;
import gridsweep.solver.Policy;
import gridsweep.solver.Solver;
import gridsweep.solver.dp.Solution;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A solver at work, with what the lab needs to show and explain it. */
public interface Run {
  /** What a run calls its steps, its rounds and its writes to a state. */
  record Units(String step, String round, String update) {
    public static final Units SWEEPS = new Units("backup", "sweep", "backup");
    public static final Units EPISODES = new Units("move", "episode", "visit");
  }

  Solver solver();

  Run copy();

  Units units();

  /** Returns the method and the settings that matter to it, for the top line. */
  List<String> description();

  /** Returns the phase under way, for a method that has phases. */
  default String phase() {
    return "";
  }

  /** Returns the policy that the run evaluates, or null if it seeks the optimal values. */
  @Nullable Policy target();

  /** Returns a state's value as the board shows it; NaN leaves the cell blank. */
  default double shownValue(int state) {
    return solver().value(state);
  }

  ActionValues actionValues();

  /** Tells whether the run has q values to show. */
  default boolean valuesActions() {
    return true;
  }

  /** Tells whether the run continued from the values of the run before it. */
  default boolean continuesPrevious() {
    return true;
  }

  /** Tells whether the method can start from values that the user has set. */
  default boolean takesInitialValues() {
    return true;
  }

  /** Returns the policy that a learner has arrived at; null for any other method. */
  default @Nullable Policy learnedPolicy() {
    return null;
  }

  /** Returns the cells on the path of the latest episode. */
  default Set<Integer> trail() {
    return Set.of();
  }

  /** Returns a few characters to stand under a state's value, in place of its arrows. */
  default String note(int state, int width) {
    return "";
  }

  /** Returns sentences on what a reader of the values should know, such as cut episodes. */
  default List<String> notes() {
    return List.of();
  }

  /** Returns the policy that the arrows show, or null if they are greedy. */
  default @Nullable Policy shownPolicy() {
    return null;
  }

  /** Returns the state of the next step, or -1. */
  int nextState();

  /** Returns the state of the last step, or -1. */
  int lastState();

  /** Tells whether a state's arrow has just changed. */
  default boolean changed(int state) {
    return false;
  }

  /** Tells whether the run has an answer for a state, so that its error counts. */
  default boolean covers(int state) {
    return !Double.isNaN(solver().value(state));
  }

  /** Explains a state's update in at most {@code rows} rows, perhaps beside the true values. */
  Inspection inspect(int state, int rows, @Nullable Solution truth);

  default String valuesTitle() {
    return "values";
  }

  /** Returns the views that only this method has. */
  default List<View> views() {
    return List.of();
  }

  /** Returns the first states of the priority queue, if the method has one. */
  default List<Integer> queue(int most) {
    return List.of();
  }

  /** Says what the last step did to a state that had this value. */
  String afterStep(int state, double before);

  /** Says what the last round, which has this number, did. */
  String afterRound(long round);

  /**
   * Compares a run that does not sweep with the true values.
   *
   * @param thorough false while more work is waiting, so that nothing costly should be computed
   */
  default String verdict(Solution truth, boolean thorough) {
    return "";
  }

  /** Throws the user's error that has ended the run, if one has. */
  default void throwIfFailed() {}

  /** Tells whether a run has got where it is going, given whether its values are right. */
  default boolean hasArrived(BooleanSupplier right) {
    return settled() || (stopsWhenRight() && right.getAsBoolean());
  }

  /** Tells whether the values have stopped changing, whether or not they are right. */
  default boolean settled() {
    return solver().finished();
  }

  /** Tells whether an open-ended run should pause as soon as its values are right. */
  default boolean stopsWhenRight() {
    return true;
  }

  /** Returns the rounds after which an open-ended run pauses anyway. */
  default long roundLimit() {
    return 1_000_000;
  }

  /** Updates a state out of turn. */
  default void backUp(int state) {
    throw new CommandException("This algorithm chooses its own states; b takes its next step.");
  }
}
