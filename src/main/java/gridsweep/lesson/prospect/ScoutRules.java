package gridsweep.lesson.prospect;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.Options;
import gridsweep.solver.dp.Prospects;
import gridsweep.solver.mc.Dice;
import gridsweep.solver.mc.Simulator;
import gridsweep.solver.mc.sampling.Episode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** How scouts run in one world, and the exact mean and variance of what they bring back. */
public final class ScoutRules {
  /** The battery of a scout that runs to the end. It still stops in a world that has none. */
  public static final int NO_BATTERY = 1000;

  private final Model model;
  private final Policy policy;
  private final Simulator simulator;
  private final int battery;
  private final double[] values;

  /** For each k, the part of a return's variance that arises after its first k moves. */
  private final List<double[]> laterVariance = new ArrayList<>();

  public ScoutRules(Model model, Policy policy, int battery) {
    this.model = model;
    this.policy = policy;
    this.battery = battery;
    simulator = Simulator.of(model);
    values =
        DynamicProgramming.evaluate(model, policy, Options.DEFAULT.withPrecision(1e-10)).values();
    laterVariance.add(
        DoubleStream.of(Prospects.deviations(model, policy)).map(d -> d * d).toArray());
    for (int k = 0; battery < NO_BATTERY && k < battery; k++) {
      double[] next = laterVariance.get(k);
      laterVariance.add(
          IntStream.range(0, model.states())
              .mapToDouble(s -> model.gamma() * model.gamma() * meanAfterMove(s, next))
              .toArray());
    }
  }

  private double meanAfterMove(int s, double[] table) {
    double mean = 0;
    for (int a = 0; a < model.actions(s); a++) {
      for (int o = 0; policy.probability(s, a) > 0 && o < model.outcomes(s, a); o++) {
        int next = model.next(s, a, o);
        mean +=
            model.ends(next)
                ? 0
                : policy.probability(s, a) * model.probability(s, a, o) * table[next];
      }
    }
    return mean;
  }

  public Model model() {
    return model;
  }

  public double trueValue(int state) {
    return values[state];
  }

  /** Returns the variance of a return that a scout reaches after some moves, as far as it gets. */
  double variance(int state, int movesMade) {
    double unseen = battery < NO_BATTERY ? laterVariance.get(battery - movesMade)[state] : 0;
    double variance = laterVariance.get(0)[state] - unseen;
    return variance < 1e-8 ? 0 : variance;
  }

  Episode run(int start, Dice dice) {
    Episode episode = new Episode(start);
    while (!episode.ended() && episode.length() < battery) {
      episode.play(simulator, action(episode.current(), dice), dice);
    }
    return episode;
  }

  private int action(int state, Dice dice) {
    double left = dice.nextDouble();
    int action = 0;
    for (; action < model.actions(state) - 1; action++) {
      left -= policy.probability(state, action);
      if (left < 0) {
        break;
      }
    }
    return action;
  }
}
