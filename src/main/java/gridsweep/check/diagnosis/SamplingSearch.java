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
import java.util.function.BiFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Asks whether the values are Monte Carlo estimates, sound or biased. It plays episodes, averages
 * them in the right way and in the wrong ways, and sees which average the values scatter around.
 */
public final class SamplingSearch {
  private static final int MOST_STATES = 5_000;
  private static final int MOST_OUTCOMES = 500_000;
  private static final int STEPS = 600_000;
  private static final int BATCHES = 12;
  private static final Mistake FROM_START =
      new Mistake(
          Kind.DISCOUNT_FROM_START,
          "γ^t is counted from the episode's start, not from the visit to the state");
  private static final int NO_LIMIT = 50_000;
  private static final List<Integer> LIMITS = List.of(10, 20, 30, 50, 100, 200, 500, 1000);

  /** A bias is named only if allowing for it shrinks the squared errors this many times. */
  private static final double CLEARLY_BETTER = 9;

  /** Noise is named only if no bias shrinks them this much. */
  private static final double BETTER = 3;

  /** Fewer values than this cannot show that they scatter. */
  private static final int FEWEST_VALUES = 5;

  private final Model model;
  private final Policy policy;
  private final Solution truth;
  private final GivenValues given;
  private final Simulator simulator;

  /** A way of averaging, how well it fits, and how far it is from the sound way. */
  private record Fit(@Nullable Mistake bias, Residuals residuals, double squaredBias) {
    double error() {
      return residuals.squaredError();
    }
  }

  public SamplingSearch(Policy policy, Solution truth, GivenValues given) {
    this.policy = policy;
    this.truth = truth;
    this.given = given;
    model = truth.model();
    simulator = Simulator.of(model);
  }

  public static boolean canPlay(Model model) {
    return model.states() <= MOST_STATES && model.totalOutcomes() <= MOST_OUTCOMES;
  }

  /** Returns the one cause that the evidence leaves, or none. */
  public List<Diagnosis> search() {
    if (given.count() < FEWEST_VALUES
        || given.states().anyMatch(s -> Double.isInfinite(truth.value(s)))) {
      return List.of();
    }
    List<Fit> fits = new ArrayList<>(fits(play(simulator::start)));
    int[] anywhere = IntStream.range(0, model.states()).filter(s -> !model.terminal(s)).toArray();
    if (model.starts() < anywhere.length) {
      fits.addAll(fits(play(dice -> anywhere[dice.nextInt(anywhere.length)])));
    }
    fits.sort(Comparator.comparingDouble(Fit::error));
    double plainError =
        fits.stream().filter(fit -> fit.bias() == null).findFirst().orElseThrow().error();
    // A bias too small to account for the errors fits better only by the luck of these episodes.
    List<Fit> biased =
        fits.stream()
            .filter(fit -> fit.bias() != null && fit.squaredBias() >= plainError / BETTER)
            .filter(fit -> BETTER * fit.error() <= plainError)
            .filter(fit -> fit.residuals().looksLikeNoise())
            .toList();
    Stream<Fit> named =
        biased.isEmpty()
            ? fits.stream()
                .filter(fit -> fit.bias() == null && fit.residuals().looksLikeNoise())
                .limit(1)
                .filter(fit -> fit.error() < BETTER * errorOfAnotherDiscount(fit))
            : biased.stream()
                .limit(1)
                .filter(fit -> CLEARLY_BETTER * fit.error() <= plainError)
                .filter(fit -> BETTER * fit.error() < errorOfAnotherDiscount(fit));
    return named
        .map(fit -> new Diagnosis(List.of(fit.bias() == null ? noise(fit) : fit.bias()), false))
        .toList();
  }

  /** A wrong discount under noise looks much like a time limit, or like more noise. */
  private double errorOfAnotherDiscount(Fit fit) {
    return MistakeSearch.GAMMAS.stream()
        .filter(gamma -> Math.abs(gamma - model.gamma()) > 0.005)
        .flatMap(gamma -> ProblemVariant.right(model.withGamma(gamma), policy).solution().stream())
        .mapToDouble(other -> fit.residuals().meanSquare(s -> given.value(s) - other.value(s)))
        .filter(Double::isFinite)
        .min()
        .orElse(Double.POSITIVE_INFINITY);
  }

  private static Mistake noise(Fit fit) {
    long episodes = fit.residuals().episodes();
    return new Mistake(
        Kind.SAMPLING_NOISE,
        "sampling noise, of the size that roughly "
            + Numbers.count(episodes, "episode")
            + " leave, though a smaller bias could hide in it",
        Map.of("episodes", episodes));
  }

  private static Mistake bias(Estimator estimator, int limit) {
    return estimator.equals(Estimator.FAULTY_LAST_VISIT)
        ? new Mistake(
            Kind.LAST_VISIT,
            "a last-visit estimate: a visited set on the backward pass keeps each state's last visit, not its first")
        : new Mistake(
            Kind.TIME_LIMIT,
            "a time limit of about "
                + Numbers.count(limit, "step")
                + " is counted as the end of the task",
            Map.of("steps", limit));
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
    List<ReturnTable> batches = batches(episodes);
    BiFunction<IntToDoubleFunction, ReturnTable, Residuals> residuals =
        (expected, visits) ->
            new Residuals(given, expected, visits, episodes.size(), truth, policy, batches);
    fits.add(new Fit(null, residuals.apply(truth::value, sound), 0));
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
          fits.add(fit(bias(estimator, limit), residuals.apply(expected, first), table, sound));
        }
      }
    }
    if (model.gamma() < 1) {
      for (Estimator estimator : List.of(Estimator.FIRST_VISIT, Estimator.EVERY_VISIT)) {
        ReturnTable table = new ReturnTable(Simulator.of(model.withGamma(1)), estimator, false);
        episodes.forEach(episode -> table.add(endedAt(episode, episode.length(), model.gamma())));
        fits.add(fit(FROM_START, residuals.apply(table::mean, sound), table, sound));
      }
    }
    return fits;
  }

  private static Fit fit(Mistake bias, Residuals residuals, ReturnTable table, ReturnTable sound) {
    return new Fit(bias, residuals, residuals.meanSquare(s -> table.mean(s) - sound.mean(s)));
  }

  /** Returns some sound estimates, which show what noise looks like in this world. */
  private List<ReturnTable> batches(List<Episode> episodes) {
    int size = episodes.size() / BATCHES;
    return IntStream.range(0, BATCHES)
        .mapToObj(i -> episodes.subList(i * size, (i + 1) * size))
        .map(batch -> average(batch, Estimator.FIRST_VISIT, NO_LIMIT))
        .toList();
  }

  /** Averages the episodes as if each really ended at the limit. */
  private ReturnTable average(List<Episode> episodes, Estimator estimator, int limit) {
    ReturnTable table = new ReturnTable(simulator, estimator, false);
    for (Episode episode : episodes) {
      table.add(
          episode.ended() && episode.length() <= limit
              ? episode
              : endedAt(episode, Math.min(limit, episode.length()), 1));
    }
    return table;
  }

  /** Returns the first steps, with the reward at time t multiplied by {@code discount}^t. */
  private static Episode endedAt(Episode episode, int length, double discount) {
    double weight = 1;
    Episode cut = new Episode(episode.state(0));
    for (int t = 0; t < length; t++) {
      cut.add(episode.action(t), weight * episode.reward(t), episode.state(t + 1), t == length - 1);
      weight *= discount;
    }
    return cut;
  }
}
