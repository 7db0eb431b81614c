package gridsweep.solver.mc;

import gridsweep.solver.mc.returns.ReturnAveraging;
import gridsweep.solver.mc.returns.Returns;
import gridsweep.solver.mc.sampling.Episode;

/**
 * First-visit Monte Carlo prediction (Sutton &amp; Barto §5.1). A state's value is the mean of the
 * returns that followed the first visit to it in each episode.
 *
 * <pre>
 * for each episode S₀, R₁, S₁, …, R_T played by the policy:
 *     G ← 0
 *     for t = T−1 down to 0:
 *         G ← γ·G + R_t+1
 *         if t is the episode's first visit to S_t:
 *             add G to Returns(S_t)
 *             V(S_t) ← mean of Returns(S_t)
 * </pre>
 *
 * <p>Each episode gives a state at most one return, so its returns are independent and their mean
 * is unbiased.
 *
 * <p>In place of the book's test for a first visit, the code keeps one G for each state of the
 * episode and overwrites it. The result is the same, with no search of the earlier states.
 */
public final class FirstVisitMc implements ReturnAveraging {
  @Override
  public void learn(Episode episode, double gamma, double rest, Returns returns) {
    double g = rest; // 0, unless the step limit cut the episode: then an estimate of what was left
    for (int t = episode.length() - 1; t >= 0; t--) {
      g = gamma * g + episode.reward(t); // reward(t) is the book's R_t+1
      // Going backwards, an earlier visit replaces a later one, so the first visit's return stays.
      returns.replace(episode.state(t), g);
    }
    returns.averageIntoValues(); // add each G that stayed to Returns(S), and take the mean
  }

  @Override
  public Prediction withAlpha(PredictionProblem problem) {
    return new ConstantAlphaMc(problem, /* everyVisit= */ false);
  }
}
