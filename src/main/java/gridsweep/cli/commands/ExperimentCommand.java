package gridsweep.cli.commands;

import gridsweep.cli.options.FormatOption;
import gridsweep.cli.output.Format;
import gridsweep.cli.output.JsonWriter;
import gridsweep.cli.output.OutputTable;
import gridsweep.cli.process.Environment;
import gridsweep.cli.process.ExitStatus;
import gridsweep.cli.process.Stopwatch;
import gridsweep.command.CommandException;
import gridsweep.feature.experiment.ExperimentOptions;
import gridsweep.feature.experiment.ExperimentPlan;
import gridsweep.feature.experiment.ExperimentPlanner;
import gridsweep.feature.experiment.ExperimentResults;
import gridsweep.feature.experiment.ExperimentRunner;
import gridsweep.feature.experiment.ui.ExperimentChart;
import gridsweep.io.BadInputException;
import gridsweep.lab.BoardTable;
import gridsweep.lab.runtime.UserContext;
import gridsweep.terminal.LookDetector;
import gridsweep.text.PlainText;
import gridsweep.view.canvas.Picture;
import gridsweep.view.canvas.Svg;
import gridsweep.view.theme.Look;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "experiment",
    description = "Run worlds, methods and settings on many seeds, and chart the means.",
    footer = {
      "  gridsweep experiment cliff-walking --method sarsa,q-learning --epsilon 0.1",
      "  gridsweep experiment frozen-lake --method policy-iteration --summary"
    })
final class ExperimentCommand implements Callable<Integer> {
  private final Environment environment;

  @Mixin private ExperimentOptions options;
  @Mixin private FormatOption format;

  @Option(
      names = "--summary",
      order = 91,
      description = "One row for each combination, with its work and its last mean.")
  private boolean summary;

  @Option(
      names = "--plot",
      paramLabel = "FILE",
      order = 92,
      description = "Also draw the curves into this .svg file.")
  private @Nullable String plot;

  ExperimentCommand(Environment environment) {
    this.environment = environment;
  }

  @Override
  public Integer call() throws IOException {
    if (plot != null && !plot.toLowerCase(Locale.ROOT).endsWith(".svg")) {
      throw new BadInputException("--plot writes SVG: end the file's name in .svg");
    }
    UserContext context = UserContext.alone(environment.directory());
    ExperimentResults results = run(plan(context));
    write(results);
    environment.out().flush();
    results.notes().forEach(note -> environment.err().println(PlainText.clean(note)));
    if (plot != null) {
      Look light = new Look(Look.Colours.TRUE, true, false);
      context
          .documents()
          .write(
              plot, Svg.of(Picture.of(ExperimentChart.forPicture(results), 100, 28, light)), true);
    }
    return ExitStatus.DONE;
  }

  private ExperimentPlan plan(UserContext context) {
    try {
      return new ExperimentPlanner(options, context).plan();
    } catch (CommandException e) {
      throw new BadInputException(String.valueOf(e.getMessage()), e);
    }
  }

  private ExperimentResults run(ExperimentPlan plan) {
    ExperimentResults results = new ExperimentResults(plan);
    int cores = Runtime.getRuntime().availableProcessors();
    ExecutorService threads = Executors.newFixedThreadPool(cores);
    try (Stopwatch stopwatch = new Stopwatch(environment)) {
      new ExperimentRunner(plan, threads, 4 * cores)
          .run(
              (combination, batch) -> {
                results.add(combination, batch);
                stopwatch.report(results::progress);
              });
    } finally {
      threads.shutdownNow();
    }
    return results;
  }

  private void write(ExperimentResults results) throws IOException {
    OutputTable table =
        summary
            ? new OutputTable(results.summaryColumns(), results.summaryRows().toList())
            : new OutputTable(
                results.curveColumns(),
                (Iterable<List<@Nullable Object>>) () -> results.curveRows().iterator());
    if (format.format() == Format.JSON) {
      Map<String, Object> document = new LinkedHashMap<>();
      document.put("measure", results.plan().measure().name());
      document.put("runs", results.plan().runs());
      document.put("notes", results.notes());
      document.put("rows", table);
      JsonWriter.write(environment.out(), document);
    } else if (format.format() == Format.CSV) {
      table.write(environment.out(), Format.CSV);
    } else {
      environment
          .out()
          .println(
              PlainText.clean(results.plan().measure().name()) + ", from " + results.progress());
      if (summary) {
        table.write(environment.out(), Format.TEXT);
      } else {
        writeChart(results);
      }
    }
  }

  private void writeChart(ExperimentResults results) {
    Look look = LookDetector.from(environment.variables());
    Look plain = new Look(Look.Colours.NONE, look.unicode(), look.dark());
    Picture chart =
        Picture.of(
            ExperimentChart.forTerminal(results, 1), 79, 16, environment.terminal() ? look : plain);
    environment
        .out()
        .print(environment.terminal() ? chart.ansi() : String.join("\n", chart.lines()) + "\n");
    BoardTable.aligned(results.overview())
        .lines()
        .map(PlainText::clean)
        .forEach(environment.out()::println);
  }
}
