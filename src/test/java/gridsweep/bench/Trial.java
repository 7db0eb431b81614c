package gridsweep.bench;

import gridsweep.io.FileDocuments;
import gridsweep.io.Limits;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.Algorithm;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.Options;
import gridsweep.solver.dp.Order;
import gridsweep.solver.dp.Plan;
import gridsweep.solver.dp.Solution;
import gridsweep.solver.mc.Estimator;
import gridsweep.solver.mc.MonteCarlo;
import gridsweep.solver.mc.Prediction;
import gridsweep.solver.mc.Settings;
import gridsweep.world.Worlds;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Supplier;

/** The Java side of bin/benchmark: {@code Trial SECONDS solve|estimate|race WORLD ...}. */
final class Trial {
  /** A textbook method is cut off when it has taken this many times as long as auto. */
  private static final int HOPELESS = 30;

  /** The peers stop at this absolute error too. */
  private static final Options EQUAL_ACCURACY = Options.DEFAULT.withTolerance(1e-6);

  private final double seconds;

  private record Timed<T>(double first, double fastest, T answer) {}

  private Trial(double seconds) {
    this.seconds = seconds;
  }

  public static void main(String[] args) throws IOException {
    Trial trial = new Trial(Double.parseDouble(args[0]));
    switch (args[1]) {
      case "solve" -> trial.solve(open(args[2]), Path.of(args[3]));
      case "estimate" -> trial.estimate(open(args[2]), Long.parseLong(args[3]));
      default -> List.of(args).subList(2, args.length).forEach(name -> trial.race(open(name)));
    }
  }

  private void solve(Model model, Path answer) throws IOException {
    Timed<Solution> run = time(seconds, () -> DynamicProgramming.solve(model, EQUAL_ACCURACY));
    if (!run.answer.converged()) {
      throw new IllegalStateException(run.answer.notes().toString());
    }
    ByteBuffer bytes = ByteBuffer.allocate(model.states() * Double.BYTES);
    bytes.asDoubleBuffer().put(run.answer.values());
    Files.write(answer, bytes.array());
    System.out.println(run.first + " " + run.fastest);
  }

  private void estimate(Model model, long episodes) {
    Policy policy = DynamicProgramming.solve(model).policy();
    Settings settings = Settings.DEFAULT.withEpisodes(episodes);
    Timed<Prediction> run =
        time(seconds, () -> MonteCarlo.estimate(model, policy, Estimator.FIRST_VISIT, settings));
    System.out.println(
        run.first + " " + run.fastest + " " + run.answer.steps() + " " + run.answer.value(0));
  }

  private void race(Model model) {
    race(
        options -> DynamicProgramming.solve(model, options),
        List.of(
            Algorithm.VALUE_ITERATION,
            Algorithm.MODIFIED_POLICY_ITERATION,
            Algorithm.POLICY_ITERATION));
    race(
        options -> DynamicProgramming.evaluate(model, Policy.uniform(model), options),
        List.of(Algorithm.EVALUATION));
  }

  /** Prints auto's time, and the name and time of the fastest plan. */
  private void race(Function<Options, Solution> solver, List<Algorithm> algorithms) {
    double auto = time(seconds, () -> solver.apply(EQUAL_ACCURACY)).fastest;
    double best = HOPELESS * auto;
    Plan winner = null;
    for (Algorithm algorithm : algorithms) {
      for (Order order : Order.values()) {
        Plan plan = Plan.of(algorithm, order);
        double limit = best;
        double taken = time(seconds / 5, () -> within(limit, solver, plan)).answer;
        winner = taken < best ? plan : winner;
        best = Math.min(best, taken);
      }
    }
    String name = "none";
    if (winner != null) {
      // The two finalists take turns, so that the compiler has treated them alike.
      Options rival = EQUAL_ACCURACY.withPlan(winner);
      for (int turn = 0; turn < 3; turn++) {
        auto = Math.min(auto, time(seconds / 2, () -> solver.apply(EQUAL_ACCURACY)).fastest);
        best = Math.min(best, time(seconds / 2, () -> solver.apply(rival)).fastest);
      }
      name =
          winner.algorithm().label().replaceAll("(.)[a-z]*-?", "$1") + "/" + winner.order().label();
    }
    System.out.println(auto + " " + name + " " + best);
  }

  private static double within(double limit, Function<Options, Solution> solver, Plan plan) {
    long start = System.nanoTime();
    Options options =
        EQUAL_ACCURACY
            .withPlan(plan)
            .withProgress(
                progress -> {
                  if (since(start) > limit) {
                    throw new CancellationException();
                  }
                });
    try {
      solver.apply(options);
      return since(start);
    } catch (CancellationException e) {
      return Double.POSITIVE_INFINITY;
    }
  }

  private static <T> Timed<T> time(double budget, Supplier<T> task) {
    long begin = System.nanoTime();
    T answer = task.get();
    double first = since(begin);
    double fastest = first;
    while (since(begin) < budget) {
      long start = System.nanoTime();
      answer = task.get();
      fastest = Math.min(fastest, since(start));
    }
    return new Timed<>(first, fastest, answer);
  }

  private static double since(long start) {
    return (System.nanoTime() - start) / 1e9;
  }

  private static Model open(String world) {
    return new Worlds(new FileDocuments(Path.of("")), Limits.DEFAULT).open(world).model();
  }
}
