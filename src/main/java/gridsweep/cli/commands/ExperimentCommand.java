package gridsweep.cli.commands;

import gridsweep.cli.options.FormatOption;
import gridsweep.cli.options.PlotOption;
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
import gridsweep.feature.experiment.ui.SummaryCharts;
import gridsweep.io.BadInputException;
import gridsweep.lab.BoardTable;
import gridsweep.lab.runtime.UserContext;
import gridsweep.terminal.LookDetector;
import gridsweep.text.PlainText;
import gridsweep.view.canvas.Picture;
import gridsweep.view.figure.Figure;
import gridsweep.view.theme.Look;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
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

  @Mixin private PlotOption plot;

  @Option(
      names = "--across",
      paramLabel = "SETTING",
      order = 93,
      description =
          "The horizontal axis of --summary --plot: a setting that varies, states, or method. Default: the first that varies.")
  private @Nullable String across;

  ExperimentCommand(Environment environment) {
    this.environment = environment;
  }

  @Override
  public Integer call() throws IOException {
    plot.check(environment);
    if (across != null && !(summary && plot.given())) {
      throw new BadInputException("--across needs --summary and --plot FILE.svg");
    }
    ExperimentPlan plan = plan(UserContext.alone(environment.directory()));
    SummaryCharts charts = SummaryCharts.of(plan, across);
    ExperimentResults results = run(summary ? plan.summarized() : plan);
    plot.write(
        environment,
        () ->
            new Figure(
                plan.title(),
                plan.subtitle(),
                summary
                    ? charts.panels(results)
                    : List.of(ExperimentChart.forPicture(results).panel(""))));
    write(results);
    environment.out().flush();
    results.notes().forEach(note -> environment.err().println(PlainText.clean(note)));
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
