package gridsweep.cli.options;

import gridsweep.cli.process.Stopwatch;
import gridsweep.command.Numbers;
import gridsweep.io.BadInputException;
import gridsweep.solver.dp.Algorithm;
import gridsweep.solver.dp.Options;
import gridsweep.solver.dp.Order;
import gridsweep.solver.dp.Plan;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that {@code solve} and {@code evaluate} share. */
public final class SweepOptions {
  @Option(
      names = "--order",
      paramLabel = "ORDER",
      order = 10,
      converter = Orders.class,
      completionCandidates = Orders.class,
      description = "Sweep as the textbook does: ${COMPLETION-CANDIDATES}.")
  private @Nullable Order order;

  @Option(
      names = "--sweeps",
      paramLabel = "K",
      order = 11,
      description = "Stop after K sweeps from all zeros: the textbook's table k.")
  private @Nullable Long sweeps;

  @Option(
      names = "--tolerance",
      paramLabel = "E",
      order = 12,
      description =
          "Stop once no value is off by more than E. Default: 1e-6, and more digits wherever the best action depends on them.")
  private @Nullable Double tolerance;

  @Option(
      names = "--seed",
      paramLabel = "S",
      order = 13,
      description = "Seeds the random order, and the methods that sample. Default: 1.")
  private long seed = 1;

  /** Tells whether the user asked for sweeps, and so not for the fastest way. */
  public boolean textbook() {
    return order != null || sweeps != null;
  }

  public void stopAfter(long count) {
    sweeps = count;
  }

  public boolean ordered() {
    return order != null;
  }

  public Plan plan(Algorithm algorithm) {
    return Plan.of(algorithm, order()).withSeed(seed);
  }

  public Order order() {
    return order == null ? Order.SYNCHRONOUS : order;
  }

  public long seed() {
    return seed;
  }

  public Options options(Stopwatch stopwatch) {
    if (tolerance != null && !(tolerance > 0 && Double.isFinite(tolerance))) {
      throw new BadInputException("--tolerance must be above 0, not " + Numbers.brief(tolerance));
    }
    if (sweeps != null && sweeps < 0) {
      throw new BadInputException("--sweeps must be at least 0, not " + sweeps);
    }
    Options options =
        (tolerance == null ? Options.DEFAULT : Options.DEFAULT.withTolerance(tolerance))
            .withProgress(
                run ->
                    stopwatch.report(
                        () -> Numbers.count(run.backups(), "backup") + bound(run.errorBound())));

    return sweeps == null ? options : options.withSweeps(sweeps);
  }

  /** Names the values of a run that was or was not told to stop early. */
  public String subject(String finished) {
    return sweeps == null
        ? finished
        : finished + " as estimated after " + Numbers.count(sweeps, "sweep");
  }

  private static String bound(double error) {
    return Double.isFinite(error) ? ", error at most " + Numbers.brief(error) : "";
  }

  static final class Orders extends EnumOption<Order> {
    Orders() {
      super(List.of(Order.values()));
    }
  }
}
