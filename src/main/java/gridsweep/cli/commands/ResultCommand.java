package gridsweep.cli.commands;

import gridsweep.cli.options.FormatOption;
import gridsweep.cli.options.WorldOptions;
import gridsweep.cli.output.Format;
import gridsweep.cli.output.Result;
import gridsweep.cli.output.ResultWriter;
import gridsweep.cli.process.Environment;
import gridsweep.cli.process.Stopwatch;
import gridsweep.command.Numbers;
import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.Options;
import gridsweep.solver.dp.Solution;
import gridsweep.world.World;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A subcommand that opens a world, works out a result for each state, and prints it. */
abstract class ResultCommand implements Callable<Integer> {
  static final String POLICY =
      "random, optimal, blackjack's stick-on-20, or a file with each state's action: a table, a grid, a list or a dictionary.";

  private static final int LARGE_WORLD = 20_000;
  private static final double SMALL_VALUE = 0.01;

  final Environment environment;

  @Parameters(index = "0", paramLabel = "WORLD", description = WorldOptions.WORLD)
  private String name;

  @Mixin private WorldOptions worldOptions;
  @Mixin private FormatOption format;

  @Option(names = "--summary", order = 91, description = "Leave the states out.")
  private boolean summary;

  ResultCommand(Environment environment) {
    this.environment = environment;
  }

  abstract Result run(World world);

  @Override
  public final Integer call() throws IOException {
    return print(worldOptions.open(name, environment), format.format());
  }

  /** Prints the result, and returns the exit status. */
  int print(World world, Format chosen) throws IOException {
    Result result = run(world);
    new ResultWriter(environment, result).write(chosen, summary, worldOptions.inRows());
    environment.out().flush();
    result.notes().forEach(environment.err()::println);
    return result.status();
  }

  final Policy policy(World world, String nameOrFile) {
    return worldOptions.policy(world, nameOrFile, environment);
  }

  /** Finds the exact answer that an estimate is compared with. */
  final Solution exactly(Function<Options, Solution> solver) {
    String job = "the exact answer";
    try (Stopwatch stopwatch = Stopwatch.ticking(environment, job)) {
      return solver.apply(
          Options.DEFAULT.withProgress(
              run -> stopwatch.report(() -> job + ", " + Numbers.count(run.backups(), "backup"))));
    }
  }

  /**
   * Finds a policy's values, but not the digits that tell flat values' actions apart: in a large
   * world those would cost more than the sampling. Small values do get their digits.
   */
  final Solution exactValues(Model model, Policy policy) {
    if (model.states() > LARGE_WORLD) {
      Solution plain =
          exactly(o -> DynamicProgramming.evaluate(model, policy, o.withTolerance(o.tolerance())));
      if (IntStream.range(0, model.states())
          .allMatch(s -> model.terminal(s) || Math.abs(plain.value(s)) >= SMALL_VALUE)) {
        return plain;
      }
    }
    return exactly(options -> DynamicProgramming.evaluate(model, policy, options));
  }

  /** Returns a policy's best actions, for which {@link #exactValues} may have too few digits. */
  final IntUnaryOperator exactActions(Solution values, Policy policy) {
    Model model = values.model();
    List<Solution> found =
        new ArrayList<>(model.states() > LARGE_WORLD ? List.of() : List.of(values));
    return state -> {
      if (found.isEmpty()) {
        found.add(exactly(options -> DynamicProgramming.evaluate(model, policy, options)));
      }
      return found.get(0).action(state);
    };
  }

  static String describe(World world, String policy) {
    return List.of("random", "optimal").contains(policy) || world.policies().containsKey(policy)
        ? "the " + policy + " policy"
        : "the policy in " + policy;
  }
}
