package gridsweep.lab.play;

import gridsweep.solver.Model;
import gridsweep.solver.dp.Solution;
import gridsweep.solver.mc.Episode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * An episode against the best play. It adds up: {@code expected - regret + luck = earned + rest},
 * all discounted to the first move.
 *
 * @param expected what the best play expects from the start
 * @param regret what the moves cost against the best ones
 * @param luck by how much the outcomes beat what the moves deserved
 * @param rest what the best play expects after an episode that has not ended
 */
public record Review(
    List<Verdict> moves, double expected, double regret, double luck, double earned, double rest) {
  /** Differences this small, against the values, are the solver's rounding. */
  private static final double NOISE = 1e-8;

  /**
   * One move, counted from 0, with its cost v* − q* and its luck r + γ·v*(next) − q*.
   *
   * @param best an action that would have cost nothing
   */
  public record Verdict(int move, int state, int action, int best, double cost, double luck) {}

  static Review of(Episode episode, Solution optimum) {
    double gamma = optimum.model().gamma();
    List<Verdict> moves = new ArrayList<>();
    double regret = 0;
    double luck = 0;
    double discount = 1;
    for (int t = 0; t < episode.length(); t++) {
      int state = episode.state(t);
      double cost = cost(optimum, state, episode.action(t));
      double deserved = optimum.value(state) - cost;
      double got = episode.reward(t) + gamma * value(optimum, episode.state(t + 1));
      double surprise =
          Math.abs(got - deserved) < NOISE * Math.max(1, Math.abs(got)) ? 0 : got - deserved;
      moves.add(new Verdict(t, state, episode.action(t), optimum.action(state), cost, surprise));
      regret += discount * cost;
      luck += discount * surprise;
      discount *= gamma;
    }
    return new Review(
        List.copyOf(moves),
        optimum.value(episode.state(0)),
        regret,
        luck,
        episode.returns(gamma)[0],
        discount * value(optimum, episode.current()));
  }

  private static double value(Solution optimum, int state) {
    return state == Model.END ? 0 : optimum.value(state);
  }

  /** Returns v* − q*, which is exactly 0 for an action that ties for best. */
  static double cost(Solution optimum, int state, int action) {
    return optimum.loss(state, action);
  }

  /** Tells whether the sums are numbers, which they are not once an endless loss is possible. */
  public boolean addsUp() {
    return Double.isFinite(expected - regret + luck - rest);
  }

  /** Returns the moves that cost something, the worst first. */
  public List<Verdict> mistakes() {
    return moves.stream()
        .filter(each -> each.cost() > 0)
        .sorted(Comparator.comparingDouble(Verdict::cost).reversed())
        .toList();
  }
}
