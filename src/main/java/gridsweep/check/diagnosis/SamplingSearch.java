package gridsweep.check.diagnosis;

import gridsweep.check.diagnosis.Mistake.Kind;
import gridsweep.command.Numbers;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Solution;
import gridsweep.solver.mc.Behaviour;
import gridsweep.solver.mc.Dice;
import gridsweep.solver.mc.Estimator;
import gridsweep.solver.mc.Simulator;
import gridsweep.solver.mc.returns.ReturnTable;
import gridsweep.solver.mc.sampling.Episode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * Asks whether the values are Monte Carlo estimates, sound or biased. It plays episodes, averages
 * them in the right way and in the wrong ways, and sees which average the values scatter around.
 */
public final class SamplingSearch {
  public static final int MOST_STATES = 5_000;
  private static final int STEPS = 600_000;
  private static final int NO_LIMIT = 50_000;
  private static final List<Integer> LIMITS = List.of(10, 20, 30, 50, 100, 200, 500, 1000);

  /** A bias is named only if allowing for it shrinks the squared errors this many times. */
  private static final double CLEARLY_BETTER = 9;

  /** A bias that shrinks them this much is mentioned beside the noise. */
  private static final double BETTER = 3;

  private final Model model;
  private final Policy policy;
  private final Solution truth;
  private final GivenValues given;
  private final Simulator simulator;

  /** A way of averaging, how well it fits, and how far it is from the sound way. */
  private record Fit(Estimator estimator, int limit, Residuals residuals, double squaredBias) {
    boolean sound() {
      return limit == NO_LIMIT && !estimator.equals(Estimator.FAULTY_LAST_VISIT);
    }
  }

  public SamplingSearch(Policy policy, Solution truth, GivenValues given) {
    this.policy = policy;
    this.truth = truth;
    this.given = given;
    model = truth.model();
    simulator = Simulator.of(model);
  }

  public List<Diagnosis> search() {
    if (model.states() > MOST_STATES
        || given.states().anyMatch(s -> Double.isInfinite(truth.value(s)))) {
      return List.of();
    }
    List<Fit> fits = new ArrayList<>(fits(play(simulator::start)));
    int[] anywhere = IntStream.range(0, model.states()).filter(s -> !model.terminal(s)).toArray();
    if (model.starts() < anywhere.length) {
      fits.addAll(fits(play(dice -> anywhere[dice.nextInt(anywhere.length)])));
    }
    fits.sort(Comparator.comparingDouble(fit -> fit.residuals().squaredError()));
    double plainError =
        fits.stream().filter(Fit::sound).findFirst().orElseThrow().residuals().squaredError();
    List<Fit> likely = fits.stream().filter(fit -> fit.residuals().looksLikeNoise()).toList();
    // A bias too small to account for the errors fits better only by the luck of these episodes.
    Optional<Fit> bias =
        likely.stream()
            .filter(fit -> !fit.sound() && fit.squaredBias() >= plainError / BETTER)
            .findFirst();
    double gain = bias.map(fit -> plainError / fit.residuals().squaredError()).orElse(0.0);
    List<Fit> named = new ArrayList<>();
    likely.stream()
        .filter(fit -> fit.sound() && gain < CLEARLY_BETTER)
        .findFirst()
        .ifPresent(named::add);
    bias.filter(fit -> gain >= BETTER).ifPresent(named::add);
    return named.stream().map(fit -> new Diagnosis(List.of(mistake(fit)), false)).toList();
  }

  private static Mistake mistake(Fit fit) {
    if (fit.sound()) {
      long episodes = fit.residuals().episodes();
      return new Mistake(
          Kind.SAMPLING_NOISE,
          "plain sampling noise, of the size that roughly "
              + Numbers.count(episodes, "episode")
              + " leave",
          Map.of("episodes", episodes));
    }
    return fit.estimator().equals(Estimator.FAULTY_LAST_VISIT)
        ? new Mistake(
            Kind.LAST_VISIT,
            "a last-visit estimate: a visited set on the backward pass keeps each state's last visit, not its first")
        : new Mistake(
            Kind.TIME_LIMIT,
            "a time limit of about "
                + Numbers.count(fit.limit(), "step")
                + " is counted as the end of the task",
            Map.of("steps", fit.limit()));
  }

  private List<Episode> play(ToIntFunction<Dice> start) {
    Behaviour behaviour = Behaviour.of(model, policy);
    Dice dice = new Dice(1);
    // Past this length, the discount has left nothing of a return.
    double longest = Math.min(NO_LIMIT, 1000 + 20 / (1 - model.gamma()));
    List<Episode> episodes = new ArrayList<>();
    for (int steps = 0; steps < STEPS && episodes.size() < STEPS / 10; ) {
      Episode episode = new Episode(start.applyAsInt(dice));
      while (!simulator.ends(episode.current()) && episode.length() < longest) {
        episode.play(simulator, behaviour.choose(episode.current(), dice), dice);
      }
      steps += episode.length();
      episodes.add(episode);
    }
    return episodes;
  }

  private List<Fit> fits(List<Episode> episodes) {
    List<Fit> fits = new ArrayList<>();
    int longest = episodes.stream().mapToInt(Episode::length).max().orElse(0);
    ReturnTable sound = average(episodes, Estimator.FIRST_VISIT, NO_LIMIT);
    fits.add(new Fit(Estimator.FIRST_VISIT, NO_LIMIT, residuals(truth::value, sound, episodes), 0));
    List<Integer> limits =
        new ArrayList<>(LIMITS.stream().filter(limit -> limit < longest).toList());
    limits.add(NO_LIMIT);
    for (int limit : limits) {
      ReturnTable first =
          limit == NO_LIMIT ? sound : average(episodes, Estimator.FIRST_VISIT, limit);
      for (Estimator estimator :
          List.of(Estimator.FIRST_VISIT, Estimator.EVERY_VISIT, Estimator.FAULTY_LAST_VISIT)) {
        boolean last = estimator.equals(Estimator.FAULTY_LAST_VISIT);
        if (limit < NO_LIMIT || last) {
          ReturnTable table =
              estimator.equals(Estimator.FIRST_VISIT) ? first : average(episodes, estimator, limit);
          // Most of these episodes' own luck is also in their sound average, and cancels.
          IntToDoubleFunction expected =
              s -> table.mean(s) + (last ? 0 : truth.value(s) - sound.mean(s));
          Residuals residuals = residuals(expected, first, episodes);
          fits.add(
              new Fit(
                  estimator,
                  limit,
                  residuals,
                  residuals.meanSquare(s -> table.mean(s) - sound.mean(s))));
        }
      }
    }
    return fits;
  }

  private Residuals residuals(
      IntToDoubleFunction expected, ReturnTable firstVisits, List<Episode> episodes) {
    return new Residuals(given, expected, firstVisits, episodes.size(), model, policy);
  }

  /** Averages the episodes as if each really ended at the limit. */
  private ReturnTable average(List<Episode> episodes, Estimator estimator, int limit) {
    ReturnTable table = new ReturnTable(simulator, estimator, false);
    for (Episode episode : episodes) {
      table.add(
          episode.ended() && episode.length() <= limit
              ? episode
              : endedAt(episode, Math.min(limit, episode.length())));
    }
    return table;
  }

  private static Episode endedAt(Episode episode, int length) {
    Episode cut = new Episode(episode.state(0));
    for (int t = 0; t < length; t++) {
      cut.add(episode.action(t), episode.reward(t), episode.state(t + 1), t == length - 1);
    }
    return cut;
  }
}
