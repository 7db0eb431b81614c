package gridsweep.solver.mc.sampling;

import gridsweep.solver.Model;
import gridsweep.solver.mc.Dice;
import gridsweep.solver.mc.Simulator;
import gridsweep.solver.mc.Transition;
import java.util.Arrays;
import java.util.Objects;

/**
 * The states, actions and rewards of one episode. Move {@code t} takes {@code action(t)} in {@code
 * state(t)}, earns {@code reward(t)} and leads to {@code state(t + 1)}.
 *
 * <p>A solver reuses its episodes, so {@link #copy} one that is to outlive the next move.
 */
public final class Episode {
  /** Two words a move: its action with the state that it reached, and its reward. */
  long[] moves;

  private int start;
  int length;
  boolean ended;

  /** Begins an episode in a state. */
  public Episode(int start) {
    this(start, new long[0], 0);
  }

  private Episode(int start, long[] moves, int length) {
    this.start = start;
    this.moves = moves;
    this.length = length;
  }

  /** Returns the first word of a move. */
  static long word(int action, int next) {
    return ((long) next << 32) | action;
  }

  /**
   * Takes an action in the current state, and records and returns what happens.
   *
   * @throws IllegalStateException if the episode has ended
   * @throws IllegalArgumentException if there is no such action, or the simulator's answer is not a
   *     state and a finite reward
   */
  public Transition play(Simulator simulator, int action, Dice dice) {
    // Kept this short so that the compiler inlines it, and allocates no Transition.
    record(simulator, action, dice);
    return new Transition(current(), reward(length - 1));
  }

  private void record(Simulator simulator, int action, Dice dice) {
    if (ended) {
      throw new IllegalStateException("The episode has ended.");
    }
    if (action < 0 || action >= simulator.actions(current())) {
      throw new IllegalArgumentException("State " + current() + " has no action " + action + ".");
    }
    Transition move = simulator.step(current(), action, dice);
    int next = move.next();
    double reward = move.reward();
    if (next < Model.END || next >= simulator.states() || !Double.isFinite(reward)) {
      throw impossible(action, next, reward);
    }
    add(action, reward, next, simulator.ends(next));
  }

  private IllegalArgumentException impossible(int action, int next, double reward) {
    return new IllegalArgumentException(
        "Action "
            + action
            + " in state "
            + current()
            + " led to state "
            + next
            + " with the reward "
            + reward
            + "; expected a state of the simulator and a finite reward.");
  }

  /** Records a move made elsewhere, and whether it ended the episode. */
  public Episode add(int action, double reward, int next, boolean ends) {
    makeRoom(1);
    return append(action, reward, next, ends);
  }

  /** Does the same where {@link #makeRoom} has been called. */
  public Episode append(int action, double reward, int next, boolean ends) {
    moves[2 * length + 1] = Double.doubleToRawLongBits(reward);
    moves[2 * length] = word(action, next);
    length++;
    ended = ends;
    return this;
  }

  /** Returns the number of moves. */
  public int length() {
    return length;
  }

  /** Returns the state before move {@code t}; {@code state(length())} is {@link #current}. */
  public int state(int t) {
    return t == 0 ? start : (int) (moves[2 * Objects.checkIndex(t - 1, length)] >> 32);
  }

  /** Returns the action of move {@code t}. */
  public int action(int t) {
    return (int) moves[2 * Objects.checkIndex(t, length)];
  }

  /** Returns the reward of move {@code t}. */
  public double reward(int t) {
    return Double.longBitsToDouble(moves[2 * Objects.checkIndex(t, length) + 1]);
  }

  /** Returns where the agent is, which can be {@link Model#END} at the end. */
  public int current() {
    return state(length);
  }

  /** Tells whether the task itself ended, as against being under way or cut short. */
  public boolean ended() {
    return ended;
  }

  /** Returns the discounted sum of all the rewards. */
  public double discountedReturn(double gamma) {
    double g = 0;
    for (int t = length - 1; t >= 0; t--) {
      g = Double.longBitsToDouble(moves[2 * t + 1]) + (gamma == 1 ? g : gamma * g);
    }
    return g;
  }

  /** Returns the discounted sum of the rewards from each move on, and last a 0 for the end. */
  public double[] returns(double gamma) {
    double[] returns = new double[length + 1];
    for (int t = length - 1; t >= 0; t--) {
      returns[t] = reward(t) + gamma * returns[t + 1];
    }
    return returns;
  }

  /** Returns an independent episode with the same moves. */
  public Episode copy() {
    Episode copy = new Episode(start, Arrays.copyOf(moves, 2 * length), length);
    copy.ended = ended;
    return copy;
  }

  /** Returns a view of this episode as it was after some moves. */
  public Episode firstMoves(int count) {
    return new Episode(start, moves, count);
  }

  /** Returns a copy in which no move pays. */
  public Episode withoutRewards() {
    Episode copy = copy();
    for (int t = 0; t < length; t++) {
      copy.moves[2 * t + 1] = 0;
    }
    return copy;
  }

  /** Forgets all moves, and begins again in a state, which may be terminal. */
  public void restart(int start, boolean terminal) {
    this.start = start;
    length = 0;
    ended = terminal;
  }

  /** Returns how many of so many more moves fit, after making sure that one does. */
  public int makeRoom(int wanted) {
    if (2 * length == moves.length) {
      moves = Arrays.copyOf(moves, Math.max(32, 4 * length));
    }
    return Math.min(wanted, moves.length / 2 - length);
  }

  /** Returns about how much memory a copy takes. */
  public long bytes() {
    return 16L * length;
  }

  public long spareBytes() {
    return 16L * (moves.length / 2 - length);
  }
}
