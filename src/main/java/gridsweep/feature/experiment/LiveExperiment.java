package gridsweep.feature.experiment;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.lab.Activity;
import gridsweep.lab.BoardTable;
import gridsweep.lab.Lab;
import gridsweep.lab.runtime.BackgroundTask;
import gridsweep.lab.runtime.Pacer;
import gridsweep.lab.runtime.UserContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine;

/** An experiment in the lab. It runs in the background, and its curves sharpen as runs come in. */
public final class LiveExperiment implements Activity {
  private static final long FRAME_MILLIS = 40;
  private static final long DRAW_NANOS = 1_200_000_000;

  /** Guarded by its own lock, as the background thread adds to it. */
  private final ExperimentResults results;

  private final BackgroundTask<Boolean> task;
  private final long began = System.nanoTime();
  private final Pacer pacer = new Pacer();
  private boolean reported;

  private LiveExperiment(UserContext context, ExperimentPlan plan) {
    results = new ExperimentResults(plan);
    task = new BackgroundTask<>(context, "the experiment", this::run);
  }

  /** Returns the lab's command, which takes the options of {@code gridsweep experiment}. */
  public static List<Command> rows(Lab lab) {
    Command.Action begin =
        arguments -> {
          ExperimentPlanner planner = new ExperimentPlanner(options(arguments), lab.context());
          ExperimentPlan plan =
              lab.prepared(
                  "planning the experiment",
                  () -> planner.plan(List.of(lab.world()), lab.experiment().settings()));
          lab.begin(new LiveExperiment(lab.context(), plan));
          return String.join(" ", plan.notes());
        };
    return List.of(
        lab.recorded(
                Command.of(
                    "experiment [OPTION…]",
                    "Average runs over seeds, as gridsweep experiment does",
                    begin))
            .completing(
                () ->
                    new CommandLine(new ExperimentOptions())
                        .getCommandSpec().optionsMap().keySet().stream().sorted().toList()));
  }

  private static ExperimentOptions options(Arguments arguments) {
    List<String> words = new ArrayList<>();
    while (arguments.hasNext()) {
      words.add(arguments.word());
    }
    ExperimentOptions options = new ExperimentOptions();
    try {
      // An @file would be read from the server's disk.
      new CommandLine(options)
          .setExpandAtFiles(false)
          .setOverwrittenOptionsAllowed(true)
          .parseArgs(words.toArray(String[]::new));
    } catch (CommandLine.ParameterException e) {
      throw new CommandException(e.getMessage() + ". Try: experiment --method sarsa,q-learning", e);
    }
    return options;
  }

  private boolean run() {
    new ExperimentRunner(results.plan(), Runnable::run, 1)
        .run(
            (combination, batch) -> {
              synchronized (results) {
                results.add(combination, batch);
              }
            });
    return true;
  }

  /** Reads the results while no run is being added to them. */
  public <T> T read(Function<ExperimentResults, T> reader) {
    synchronized (results) {
      return reader.apply(results);
    }
  }

  /** Returns how much of the curves to show, as they draw themselves from left to right. */
  public double shown() {
    return reported ? 1 : Math.min(1, (double) (System.nanoTime() - began) / DRAW_NANOS);
  }

  @Override
  public List<Command> commands() {
    return List.of(Command.of("status", "The experiment's table", arguments -> table()));
  }

  private String table() {
    return read(
        all ->
            (BoardTable.aligned(all.overview()) + "\n" + String.join("\n", all.notes())).strip());
  }

  @Override
  public long millisUntilDue() {
    return reported ? IDLE : pacer.millisUntilDue();
  }

  @Override
  public String work(boolean paced) {
    task.await(paced ? 0 : Long.MAX_VALUE);
    pacer.delay(FRAME_MILLIS);
    reported = !task.pending() && (!paced || shown() == 1);
    if (!reported) {
      return "";
    }
    int notes = read(all -> all.notes().size());
    String done =
        "Done. export FILE writes the table, and chart FILE the curves."
            + (notes > 0 ? " status has notes." : "");
    return task.failure().orElseGet(() -> paced ? done : table());
  }

  @Override
  public long bytes() {
    return read(ExperimentResults::bytes);
  }

  @Override
  public void close() {
    task.cancel();
  }
}
