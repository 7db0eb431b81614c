package gridsweep.feature.play;

import gridsweep.command.Numbers;
import gridsweep.solver.Model;
import gridsweep.solver.dp.Solution;
import gridsweep.solver.mc.sampling.Episode;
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
    List<ReviewedMove> moves,
    double expected,
    double regret,
    double luck,
    double earned,
    double rest) {
  /** Differences this small, against the values, are the solver's rounding. */
  private static final double NOISE = 1e-8;

  /**
   * One move, counted from 0, with its cost v* − q* and its luck r + γ·v*(next) − q*.
   *
   * @param best an action that would have cost nothing
   */
  public record ReviewedMove(int move, int state, int action, int best, double cost, double luck) {}

  static Review of(Episode episode, Solution optimum) {
    double gamma = optimum.model().gamma();
    List<ReviewedMove> moves = new ArrayList<>();
    double regret = 0;
    double luck = 0;
    double discount = 1;
    for (int t = 0; t < episode.length(); t++) {
      int state = episode.state(t);
      double cost = optimum.loss(state, episode.action(t));
      double deserved = optimum.value(state) - cost;
      double got = episode.reward(t) + gamma * value(optimum, episode.state(t + 1));
      double surprise =
          Math.abs(got - deserved) < NOISE * Math.max(1, Math.abs(got)) ? 0 : got - deserved;
      moves.add(
          new ReviewedMove(t, state, episode.action(t), optimum.action(state), cost, surprise));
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

  /** Tells whether the sums are numbers, which they are not once an endless loss is possible. */
  public boolean addsUp() {
    return Double.isFinite(expected - regret + luck - rest);
  }

  /** One line of a review's sum; {@code signed} for a term between the first and the total. */
  public record ReviewLine(String label, double amount, boolean signed) {
    public String text(int decimals) {
      return (signed && amount > 0 ? "+" : "") + Numbers.fixed(amount, decimals);
    }
  }

  /** Returns the terms that lead from what the best play expects to the return. */
  public List<ReviewLine> lines() {
    List<ReviewLine> lines =
        new ArrayList<>(List.of(new ReviewLine("the best play expects", expected(), false)));
    if (addsUp()) {
      int mistakes = mistakes().size();
      lines.add(
          new ReviewLine(
              mistakes == 0 ? "no mistakes" : Numbers.count(mistakes, "mistake"), -regret(), true));
      lines.add(new ReviewLine("luck", luck(), true));
      if (rest() != 0) {
        lines.add(new ReviewLine("left behind at the cut", -rest(), true));
      }
    }
    lines.add(new ReviewLine("your return", earned(), false));
    return lines;
  }

  /** Returns the moves that cost something, the worst first. */
  public List<ReviewedMove> mistakes() {
    return moves.stream()
        .filter(each -> each.cost() > 0)
        .sorted(Comparator.comparingDouble(ReviewedMove::cost).reversed())
        .toList();
  }
}
