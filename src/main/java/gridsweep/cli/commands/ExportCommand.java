package gridsweep.cli.commands;

import gridsweep.cli.options.EnumOption;
import gridsweep.cli.options.WorldOptions;
import gridsweep.cli.process.Environment;
import gridsweep.cli.process.ExitStatus;
import gridsweep.command.Numbers;
import gridsweep.solver.Model;
import gridsweep.text.PlainText;
import gridsweep.world.World;
import gridsweep.world.format.ModelWriter;
import gridsweep.world.format.PythonWriter;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "export",
    description = "Write a world's model as a table, or as a Python module.",
    footer = {
      "  gridsweep export four-by-three --to csv > model.csv",
      "  gridsweep export frozen-lake --to gymnasium > lake.json",
      "  gridsweep export frozen-lake --to python > world.py"
    })
final class ExportCommand implements Callable<Integer> {
  private final Environment environment;

  @Parameters(paramLabel = "WORLD", description = WorldOptions.WORLD)
  private String name;

  @Option(
      names = "--to",
      paramLabel = "FORM",
      required = true,
      order = 1,
      converter = Forms.class,
      completionCandidates = Forms.class,
      description = "gymnasium (JSON, like env.unwrapped.P), csv or python.")
  private Form form = Form.CSV;

  @Mixin private WorldOptions worldOptions;

  enum Form {
    GYMNASIUM,
    CSV,
    PYTHON
  }

  ExportCommand(Environment environment) {
    this.environment = environment;
  }

  @Override
  public Integer call() throws IOException {
    World world = worldOptions.open(name, environment);
    Model model = world.model();
    switch (form) {
      case GYMNASIUM -> ModelWriter.gymnasium(model, environment.data());
      case CSV -> ModelWriter.csv(model, environment.data());
      case PYTHON -> PythonWriter.write(world, environment.data());
    }
    environment.data().flush();
    if (form == Form.GYMNASIUM && ModelWriter.needsGamma(model)) {
      environment
          .err()
          .println(
              "A Gymnasium table holds no discount: read it back with --gamma "
                  + Numbers.exact(model.gamma()));
    }
    if (form != Form.PYTHON && model.starts() > 0 && model.starts() < model.nonTerminalStates()) {
      environment
          .err()
          .println(
              "A table holds no start: read it back with --start"
                  + (model.starts() == 1
                      ? " " + PlainText.clean(model.stateName(model.start(0)))
                      : " for each one"));
    }
    return ExitStatus.DONE;
  }

  static final class Forms extends EnumOption<Form> {
    Forms() {
      super(List.of(Form.values()));
    }
  }
}
