package gridsweep.bench;

import gridsweep.feature.experiment.ExperimentOptions;
import gridsweep.feature.experiment.ExperimentPlan;
import gridsweep.feature.experiment.ExperimentPlanner;
import gridsweep.feature.experiment.ExperimentResults;
import gridsweep.feature.experiment.ExperimentRunner;
import gridsweep.feature.experiment.MeanCurve;
import gridsweep.lab.runtime.UserContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import picocli.CommandLine;

/** Prints an experiment's first and least time, then each curve's mean over its last fifth. */
public final class ExperimentTrial {
  private ExperimentTrial() {}

  public static void main(String[] arguments) {
    ExperimentOptions options = CommandLine.populateCommand(new ExperimentOptions(), arguments);
    int cores = Runtime.getRuntime().availableProcessors();
    ForkJoinPool threads = new ForkJoinPool(cores);
    List<Double> seconds = new ArrayList<>();
    List<ExperimentResults> results = new ArrayList<>();
    for (int i = 0; i < 6; i++) {
      long began = System.nanoTime();
      ExperimentPlan plan = new ExperimentPlanner(options, UserContext.alone(Path.of(""))).plan();
      results.add(new ExperimentResults(plan));
      new ExperimentRunner(plan, threads, 4 * cores).run(results.get(i)::add);
      seconds.add((System.nanoTime() - began) / 1e9);
    }
    System.out.println(seconds.get(0) + " " + Collections.min(seconds));
    for (int i = 0; i < results.get(0).plan().combinations().size(); i++) {
      MeanCurve curve = results.get(0).curve(i);
      System.out.println(
          IntStream.range(curve.rounds() * 4 / 5, curve.rounds())
              .mapToDouble(curve::mean)
              .average()
              .orElseThrow());
    }
  }
}
