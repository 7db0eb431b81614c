package gridsweep.bench;

import gridsweep.io.FileDocuments;
import gridsweep.io.Limits;
import gridsweep.solver.Model;
import gridsweep.solver.ModelBuilder;
import gridsweep.solver.Policy;
import gridsweep.solver.StateNames;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.Options;
import gridsweep.solver.dp.Solution;
import gridsweep.world.Worlds;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The Java side of course.py: {@code ModelTrial SECONDS solve|evaluate WORLD ANSWER GAMMA...}. For
 * each γ it prints the CPU time at an absolute error and at the default accuracy.
 */
final class ModelTrial {
  private static final Options ABSOLUTE = Options.DEFAULT.withTolerance(1e-6);

  private static final int WARM_RUNS = 8;

  private ModelTrial() {}

  public static void main(String[] args) throws IOException {
    double seconds = Double.parseDouble(args[0]);
    Model opened =
        args[2].endsWith(".pairs")
            ? read(ByteBuffer.wrap(Files.readAllBytes(Path.of(args[2]))))
            : new Worlds(new FileDocuments(Path.of("")), Limits.DEFAULT).open(args[2]).model();
    try (OutputStream answer = Files.newOutputStream(Path.of(args[3]))) {
      for (String gamma : List.of(args).subList(4, args.length)) {
        Model model = opened.withGamma(Double.parseDouble(gamma));
        Function<Options, Solution> solver =
            options ->
                args[1].equals("solve")
                    ? DynamicProgramming.solve(model, options)
                    : DynamicProgramming.evaluate(model, Policy.uniform(model), options);
        ByteBuffer values = ByteBuffer.allocate(model.states() * Double.BYTES);
        values.asDoubleBuffer().put(solver.apply(ABSOLUTE).values());
        answer.write(values.array());
        double byDefault = least(seconds, solver, Options.DEFAULT);
        System.out.println(least(seconds, solver, ABSOLUTE) + " " + byDefault);
      }
    }
  }

  private static double least(double seconds, Function<Options, Solution> solver, Options options) {
    double least = Double.POSITIVE_INFINITY;
    // Longer runs get more time, since the first few are still being compiled.
    double begin = cpu();
    for (int runs = 0; cpu() - begin < (runs < WARM_RUNS ? 5 * seconds : seconds); runs++) {
      double start = cpu();
      Solution solution = solver.apply(options);
      least = Math.min(least, cpu() - start);
      if (!solution.converged()) {
        throw new IllegalStateException(solution.notes().toString());
      }
    }
    return least;
  }

  /** Returns the seconds of this thread and of the garbage collector. */
  private static double cpu() {
    long collecting =
        ManagementFactory.getGarbageCollectorMXBeans().stream()
            .mapToLong(GarbageCollectorMXBean::getCollectionTime)
            .sum();
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9 + collecting / 1e3;
  }

  /** Reads what {@code Pairs.write} in course_models.py wrote. */
  private static Model read(ByteBuffer bytes) {
    int states = bytes.getInt();
    int pairs = bytes.getInt();
    int outcomes = bytes.getInt();
    int[] firstPair = IntStream.generate(bytes::getInt).limit(states + 1).toArray();
    int[] firstOutcome = IntStream.generate(bytes::getInt).limit(pairs + 1).toArray();
    int[] next = IntStream.generate(bytes::getInt).limit(outcomes).toArray();
    double[] chance = DoubleStream.generate(bytes::getDouble).limit(outcomes).toArray();
    int all = Math.max(states, Arrays.stream(next).max().orElseThrow() + 1);
    ModelBuilder model = new ModelBuilder(all);
    for (int s = 0; s < states; s++) {
      model.state();
      for (int pair = firstPair[s]; pair < firstPair[s + 1]; pair++) {
        model.action(Integer.toString(pair - firstPair[s]));
        double reward = bytes.getDouble();
        for (int o = firstOutcome[pair]; o < firstOutcome[pair + 1]; o++) {
          model.outcome(next[o], chance[o], reward);
        }
      }
    }
    return model.build(1, StateNames.numbers(all));
  }
}
