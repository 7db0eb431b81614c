package gridsweep.bench;

import gridsweep.io.FileDocuments;
import gridsweep.io.Limits;
import gridsweep.solver.Model;
import gridsweep.solver.Solver;
import gridsweep.solver.dp.Algorithm;
import gridsweep.solver.dp.Order;
import gridsweep.solver.dp.Plan;
import gridsweep.solver.dp.QIteration;
import gridsweep.solver.dp.Sweeper;
import gridsweep.solver.mc.Control;
import gridsweep.solver.mc.Learner;
import gridsweep.solver.mc.Settings;
import gridsweep.solver.mc.Simulator;
import gridsweep.world.Worlds;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Supplier;

/**
 * The Java side of src/bench/rates.py: {@code RateTrial SECONDS WORLD read}, or {@code RateTrial
 * SECONDS WORLD METHOD STEPS [ORDER]}. It prints the least CPU time of one run, the sum of the
 * values and the steps.
 */
final class RateTrial {
  private RateTrial() {}

  public static void main(String[] args) {
    double seconds = Double.parseDouble(args[0]);
    if (args[2].equals("read")) {
      System.out.println(fastest(seconds, () -> () -> open(args[1])) + " 0");
      return;
    }
    Model model = open(args[1]);
    long steps = Long.parseLong(args[3]);
    Solver[] last = new Solver[1];
    double least =
        fastest(
            seconds,
            () -> {
              last[0] =
                  args.length > 4
                      ? sweeper(model, args[2], Order.valueOf(constant(args[4])))
                      : learner(model, args[2]);
              return () -> advance(last[0], steps);
            });
    double sum = 0;
    for (int state = 0; state < model.states(); state++) {
      sum += Double.isNaN(last[0].value(state)) ? 0 : last[0].value(state);
    }
    System.out.println(least + " " + sum + " " + last[0].steps());
  }

  /** Advances in batches, as the commands do. */
  private static void advance(Solver solver, long steps) {
    while (solver.steps() < steps && !solver.finished()) {
      solver.advance(Math.min(1 << 16, steps - solver.steps()), Long.MAX_VALUE);
    }
  }

  private static Solver sweeper(Model model, String method, Order order) {
    return method.equals("q-iteration")
        ? QIteration.start(model, order, 1)
        : Sweeper.start(model, Plan.of(Algorithm.valueOf(constant(method)), order));
  }

  private static Solver learner(Model model, String method) {
    Learner learner =
        switch (method) {
          case "q-learning" -> Learner.Q_LEARNING;
          case "sarsa" -> Learner.SARSA;
          case "mc-control" -> Learner.MC_CONTROL;
          default -> throw new IllegalArgumentException(method);
        };
    return Control.start(
        Simulator.of(model), learner, Settings.DEFAULT.withEpsilon(0.1).withAlpha(0.1));
  }

  private static String constant(String label) {
    return label.toUpperCase(Locale.ROOT).replace('-', '_');
  }

  private static double fastest(double seconds, Supplier<Runnable> prepare) {
    double least = Double.POSITIVE_INFINITY;
    double total = 0;
    for (int run = 0; run < 3 || total < seconds; run++) {
      Runnable work = prepare.get();
      long began = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
      work.run();
      double taken = (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - began) / 1e9;
      least = Math.min(least, taken);
      total += taken;
    }
    return least;
  }

  private static Model open(String world) {
    return new Worlds(new FileDocuments(Path.of("")), Limits.DEFAULT).open(world).model();
  }
}
