package gridsweep.check.diagnosis;

import gridsweep.check.diagnosis.Mistake.Kind;
import gridsweep.check.trace.rule.UpdateSlip;
import gridsweep.solver.Model;
import gridsweep.solver.ModelBuilder;
import gridsweep.solver.Policy;
import gridsweep.world.World;
import gridsweep.world.grid.Level;
import gridsweep.world.grid.Slip;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Slips in the sum Σ p (r + γ V[s′]). Each is the right sum over a wrong model. */
final class BackupMistakes {
  private static final Mistake ASSIGNED =
      new Mistake(Kind.LAST_TERM, "the sum has = for +=, so only its last term counts");
  private static final Mistake OWN_VALUE =
      new Mistake(Kind.OWN_VALUE, UpdateSlip.OWN_STATE.description());
  private static final Mistake DISCOUNTED_REWARD =
      new Mistake(Kind.DISCOUNTED_REWARD, UpdateSlip.GAMMA_ON_REWARD.description());
  private static final Mistake GAMMA_TWICE =
      new Mistake(Kind.GAMMA_TWICE, UpdateSlip.GAMMA_TWICE.description());
  private static final Mistake REWARD_OUTSIDE =
      new Mistake(Kind.REWARD_OUTSIDE, UpdateSlip.REWARD_OUTSIDE.description());

  /** Any of so many actions may be the last in a learner's loop. */
  private static final int MOVES = 4;

  /** Adds the outcomes that a mistaken program sees in an action. */
  private interface MistakenOutcomes {
    void add(ModelBuilder builder, int state, int action);
  }

  private BackupMistakes() {}

  static Stream<ProblemVariant> of(World world, ProblemVariant right) {
    Model model = right.model();
    double gamma = model.gamma();
    return Stream.<Supplier<Stream<ProblemVariant>>>of(
            () ->
                Stream.of(
                        right.with(model.withGamma(gamma * gamma), GAMMA_TWICE),
                        right.with(discountedRewards(model), DISCOUNTED_REWARD))
                    .filter(variant -> gamma < 1),
            () -> summedRewards(world).map(summed -> right.with(summed, REWARD_OUTSIDE)),
            () -> Stream.of(false, true).map(done -> right.with(staying(model, done), OWN_VALUE)),
            () -> lastOutcomes(world).map(last -> right.with(last, ASSIGNED)),
            () ->
                Stream.ofNullable(right.policy())
                    .flatMap(policy -> lastActions(world, policy))
                    .map(last -> right.with(last, ASSIGNED)))
        .flatMap(Supplier::get);
  }

  private static Model discountedRewards(Model model) {
    return model.withRewards(s -> true, (s, a) -> model.gamma() * model.expectedReward(s, a));
  }

  /** On a map, a learner may also list each slip on its own, though two end in the same cell. */
  private static Stream<Model> summedRewards(World world) {
    Model model = world.model();
    List<Model> slips = singleSlips(world).toList();
    return (slips.size() > 1 ? Stream.of(List.of(model), slips) : Stream.of(List.of(model)))
        .map(
            parts ->
                model.withRewards(
                    s -> true,
                    (s, a) -> summedReward(model.actions(s) > 1 ? parts : List.of(model), s, a)));
  }

  private static double summedReward(List<Model> parts, int s, int a) {
    double sum = 0;
    for (Model part : parts) {
      for (int o = 0; o < part.outcomes(s, a); o++) {
        sum += part.reward(s, a, o);
      }
    }
    return sum;
  }

  /** Every outcome leads back to its own state, unless it is done and the program heeds that. */
  private static Model staying(Model model, boolean heedsDone) {
    return rebuilt(
        model,
        (builder, s, a) -> {
          for (int o = 0; o < model.outcomes(s, a); o++) {
            int next = model.next(s, a, o);
            boolean ends = heedsDone ? model.ends(next) : next == Model.END;
            builder.outcome(
                ends ? Model.END : s, model.probability(s, a, o), model.reward(s, a, o));
          }
        });
  }

  /** A learner's list of outcomes may run either way, and on a map may end with any slip. */
  private static Stream<Model> lastOutcomes(World world) {
    Model model = world.model();
    if (model.mostOutcomes() == 1) {
      return Stream.empty();
    }
    return Stream.concat(
        Stream.<IntBinaryOperator>of((s, a) -> model.outcomes(s, a) - 1, (s, a) -> 0)
            .map(last -> onlyOutcome(model, last)),
        singleSlips(world));
  }

  private static Model onlyOutcome(Model model, IntBinaryOperator last) {
    return rebuilt(
        model,
        (builder, s, a) -> {
          int o = last.applyAsInt(s, a);
          builder
              .outcome(model.next(s, a, o), model.probability(s, a, o), model.reward(s, a, o))
              .outcome(Model.END, Math.max(0, 1 - model.probability(s, a, o)), 0);
        });
  }

  private static Stream<Model> singleSlips(World world) {
    Level level = world.level().filter(map -> map.slip().total() > 0).orElse(null);
    if (level == null) {
      return Stream.empty();
    }
    Slip slip = level.slip();
    double[] chances = {slip.left(), slip.right(), slip.back(), slip.stay(), slip.intended()};
    return IntStream.range(0, chances.length)
        .filter(i -> chances[i] > 0)
        .mapToObj(
            i -> {
              Slip only = new Slip(i == 0 ? 1 : 0, i == 1 ? 1 : 0, i == 2 ? 1 : 0, i == 3 ? 1 : 0);
              Model sure = World.of(world.name(), level.withSlip(only)).model();
              return rebuilt(
                  sure, (b, s, a) -> addShare(b, sure, s, a, sure.actions(s) > 1 ? chances[i] : 1));
            });
  }

  /** In an evaluation, the sum over the actions can be overwritten as well. */
  private static Stream<Model> lastActions(World world, Policy policy) {
    return Stream.concat(Stream.of(world.model()), lastOutcomes(world))
        .flatMap(
            model -> IntStream.range(0, MOVES).mapToObj(last -> onlyAction(model, policy, last)));
  }

  private static Model onlyAction(Model model, Policy policy, int fromEnd) {
    return rebuilt(
        model,
        (builder, s, a) -> {
          int last = Math.max(0, model.actions(s) - 1 - fromEnd);
          addShare(builder, model, s, last, policy.probability(s, last));
        });
  }

  /** Adds a share of an action's outcomes. The rest of the probability earns nothing. */
  private static void addShare(ModelBuilder builder, Model model, int s, int a, double share) {
    for (int o = 0; o < model.outcomes(s, a); o++) {
      builder.outcome(
          model.next(s, a, o), share * model.probability(s, a, o), model.reward(s, a, o));
    }
    builder.outcome(Model.END, Math.max(0, 1 - share), 0);
  }

  private static Model rebuilt(Model model, MistakenOutcomes outcomes) {
    ModelBuilder builder = new ModelBuilder(model.states());
    for (int state = 0; state < model.states(); state++) {
      builder.state();
      for (int action = 0; action < model.actions(state); action++) {
        outcomes.add(builder.action(model.actionName(state, action)), state, action);
      }
    }
    return builder.build(model.gamma(), model.names());
  }
}
