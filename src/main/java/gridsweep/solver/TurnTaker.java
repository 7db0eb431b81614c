package gridsweep.solver;

/** A thread that shares a processor with others. A long solve on it lets them have their turns. */
public interface TurnTaker {
  /** Is called often, and waits for the next turn if this one is over. */
  void yieldTurn();
}
