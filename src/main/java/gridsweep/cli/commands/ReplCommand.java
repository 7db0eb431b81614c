package gridsweep.cli.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsweep.app.assembly.Repl;
import gridsweep.cli.options.WorldOptions;
import gridsweep.cli.process.DataFolder;
import gridsweep.cli.process.Environment;
import gridsweep.cli.process.ExitStatus;
import gridsweep.cli.process.Stopwatch;
import gridsweep.command.CommandException;
import gridsweep.feature.Labs;
import gridsweep.io.BadInputException;
import gridsweep.io.DraftFolder;
import gridsweep.lab.Lab;
import gridsweep.lab.runtime.UserContext;
import gridsweep.terminal.LookDetector;
import gridsweep.terminal.ReplPrompt;
import gridsweep.text.PlainText;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "repl",
    description = "The lab's commands, line by line; also from a pipe.",
    footer = {"  gridsweep repl frozen-lake", "  gridsweep repl < demonstration.txt"})
final class ReplCommand implements Callable<Integer> {
  private final Environment environment;

  @Parameters(
      arity = "0..1",
      paramLabel = "WORLD",
      defaultValue = Labs.FIRST_WORLD,
      description = WorldOptions.WORLD)
  private String world;

  @Mixin private final WorldOptions options = new WorldOptions();

  ReplCommand(Environment environment) {
    this.environment = environment;
  }

  @Override
  public Integer call() throws IOException {
    UserContext host = UserContext.alone(environment.directory()).waiting();
    try (DraftFolder drafts = environment.terminal() ? DataFolder.drafts(environment) : null;
        Lab lab =
            Labs.open(
                drafts == null ? host : host.withDrafts(drafts),
                options.open(world, environment))) {
      Repl repl = new Repl(lab, environment.out(), LookDetector.from(environment.variables()));
      if (drafts == null) {
        follow(repl);
      } else {
        environment.err().println(lab.world().title() + ". Type help for the commands.");
        if (!drafts.numbers().isEmpty()) {
          repl.execute("drafts");
        }
        runInteractively(repl);
      }
    }
    return ExitStatus.DONE;
  }

  private void runInteractively(Repl repl) throws IOException {
    try (ReplPrompt prompt = ReplPrompt.open(typed -> repl.commands().complete(typed))) {
      while (!repl.finished()) {
        try {
          Optional<String> line = prompt.read();
          if (line.isEmpty() && prompt.hasEnded()) {
            return;
          }
          prompt.interruptibly(() -> execute(repl, line.orElse("quit")));
        } catch (CommandException | BadInputException e) {
          String.valueOf(e.getMessage())
              .lines()
              .map(PlainText::clean)
              .forEach(environment.err()::println);
        }
      }
    }
  }

  private void execute(Repl repl, String line) {
    try (Stopwatch stopwatch =
        Stopwatch.ticking(environment, "working on " + PlainText.quote(line))) {
      repl.execute(line, stopwatch::close);
    }
  }

  private void follow(Repl repl) throws IOException {
    LineNumberReader lines = new LineNumberReader(new InputStreamReader(environment.in(), UTF_8));
    String line;
    while (!repl.finished() && (line = lines.readLine()) != null) {
      try {
        execute(repl, line.replace("\uFEFF", ""));
      } catch (CommandException | BadInputException e) {
        throw new BadInputException("line " + lines.getLineNumber() + ": " + e.getMessage(), e);
      }
    }
  }
}
