package gridsweep.solver.mc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gridsweep.lab.methods.Methods;
import gridsweep.solver.Model;
import gridsweep.solver.RandomModels;
import gridsweep.solver.mc.sampling.Episode;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each method's table must equal what the book's update, written out here, makes of its moves. */
class TextbookUpdatesTest {
  private static final double EPSILON = 0.3;
  private static final double ALPHA = 0.25;

  /** Plays episodes one by one, and compares the method with an update of a plain array. */
  private static void assertAgrees(Learner learner, Settings settings, BookUpdate book) {
    for (int seed = 0; seed < 20; seed++) {
      Model model = RandomModels.episodic(seed, seed % 2 == 0 ? 1 : 0.9);
      Control control = Control.start(Simulator.of(model), learner, settings.withSeed(seed));
      double[] q = new double[model.pairs()];
      double[] weights = new double[model.pairs()];
      for (int k = 0; k < 60 && !control.finished(); k++) {
        Control before = control.copy();
        control.advance(Long.MAX_VALUE, 1);
        Episode episode = control.lastEpisode().orElseThrow();
        if (!episode.ended()) {
          break;
        }
        book.apply(new Played(model, before, episode), q, weights);
        for (int s = 0; s < model.states(); s++) {
          for (int a = 0; a < model.actions(s); a++) {
            assertThat(control.q.get(s, a)).isCloseTo(q[model.pair(s, a)], within(1e-11));
          }
        }
      }
    }
  }

  private record Played(Model model, Control before, Episode episode) {
    int pair(int t) {
      return model.pair(episode.state(t), episode.action(t));
    }
  }

  private interface BookUpdate {
    void apply(Played run, double[] q, double[] weights);
  }

  @Test
  void onPolicyMonteCarloTakesThePlainMeanOfFirstVisitReturns() {
    BookUpdate mean =
        (run, q, counts) -> {
          double[] returns = run.episode.returns(run.model.gamma());
          Set<Integer> seen = new HashSet<>();
          for (int t = 0; t < run.episode.length(); t++) {
            int pair = run.pair(t);
            if (seen.add(pair)) {
              q[pair] = (q[pair] * counts[pair] + returns[t]) / (counts[pair] + 1);
              counts[pair]++;
            }
          }
        };
    assertAgrees(Learner.MC_CONTROL, Settings.DEFAULT, mean);
    assertAgrees(Learner.EXPLORING_STARTS, Settings.DEFAULT, mean);
  }

  @Test
  void offPolicyTakesTheWeightedMeanOfEveryVisit() {
    assertAgrees(
        Learner.OFF_POLICY,
        Settings.DEFAULT.withEpsilon(EPSILON),
        (run, q, weights) -> {
          double[] returns = run.episode.returns(run.model.gamma());
          double w = 1;
          for (int t = run.episode.length() - 1; t >= 0 && w > 0; t--) {
            int s = run.episode.state(t);
            int pair = run.pair(t);
            q[pair] = (q[pair] * weights[pair] + w * returns[t]) / (weights[pair] + w);
            weights[pair] += w;
            int[] greedy = greedy(run.before, s);
            boolean agrees = Arrays.binarySearch(greedy, run.episode.action(t)) >= 0;
            double pi = agrees ? 1.0 / greedy.length : 0;
            w *= pi / (EPSILON / run.model.actions(s) + (1 - EPSILON) * pi);
          }
        });
  }

  @Test
  void temporalDifferenceTargetsUseTheWorldsOwnDiscount() {
    Settings settings = Settings.DEFAULT.withAlpha(ALPHA);
    for (Learner learner : List.of(Learner.SARSA, Learner.Q_LEARNING)) {
      assertAgrees(
          learner,
          settings,
          (run, q, unused) -> {
            for (int t = 0; t < run.episode.length(); t++) {
              double ahead =
                  t == run.episode.length() - 1
                      ? 0
                      : learner.equals(Learner.SARSA)
                          ? q[run.pair(t + 1)]
                          : max(run.model, q, run.episode.state(t + 1));
              double target = run.episode.reward(t) + run.model.gamma() * ahead;
              q[run.pair(t)] += ALPHA * (target - q[run.pair(t)]);
            }
          });
    }
  }

  @Test
  void noDiscountHidesWhereMovesAreFree() {
    Model model =
        Model.builder().gamma(1).add("A", "go", "B", 1, 0).add("B", "go", "end", 1, 1).build();
    Settings settings = Settings.DEFAULT.withEpisodes(20_000);
    for (Learner learner : Methods.learners()) {
      Control learned = MonteCarlo.learn(Simulator.of(model.withStart(0)), learner, settings);
      assertThat(learned.value(0)).as(learner.label()).isCloseTo(1, within(1e-11));
    }
  }

  @Test
  void anInitialValueIsNotOneOfTheReturns() {
    Model model = Model.builder().add("A", "go", "end", 1, 1).build();
    Control control =
        Control.start(Simulator.of(model), Learner.MC_CONTROL, Settings.DEFAULT, (s, a) -> 7);
    control.advance(1, 1);
    assertThat(control.q(0, 0)).isEqualTo(1);
  }

  private static int[] greedy(Control control, int s) {
    return IntStream.range(0, control.q.actions(s))
        .filter(a -> control.q.get(s, a) == control.q.max(s))
        .toArray();
  }

  private static double max(Model model, double[] q, int s) {
    return Arrays.stream(q, model.pair(s, 0), model.pair(s, model.actions(s))).max().orElseThrow();
  }
}
