package gridsweep.cli.commands;

import gridsweep.cli.process.Environment;
import java.util.List;

/** The subcommands. Only the one that is asked for is loaded, which keeps every start quick. */
public final class Subcommands {
  /** In the order that the help lists them. */
  public static final List<String> NAMES =
      List.of(
          "solve",
          "evaluate",
          "estimate",
          "learn",
          "experiment",
          "check",
          "generate",
          "export",
          "repl",
          "lessons",
          "serve",
          "report",
          "completion");

  private Subcommands() {}

  static Object create(String name, Environment environment) {
    return switch (name) {
      case "solve" -> new SolveCommand(environment);
      case "evaluate" -> new EvaluateCommand(environment);
      case "estimate" -> new EstimateCommand(environment);
      case "learn" -> new LearnCommand(environment);
      case "experiment" -> new ExperimentCommand(environment);
      case "check" -> new CheckCommand(environment);
      case "generate" -> new GenerateCommand(environment);
      case "export" -> new ExportCommand(environment);
      case "repl" -> new ReplCommand(environment);
      case "serve" -> new ServeCommand(environment);
      case "report" -> new ReportCommand(environment);
      case "lessons" -> new LessonsCommand(environment);
      case "completion" -> new CompletionCommand(environment);
      default -> throw new IllegalArgumentException(name);
    };
  }
}
