package gridsweep.cli.commands;

import gridsweep.app.assembly.App;
import gridsweep.app.home.GameSettings;
import gridsweep.app.home.LessonList;
import gridsweep.cli.options.LessonFolder;
import gridsweep.cli.options.TraceOptions;
import gridsweep.cli.options.WorldOptions;
import gridsweep.cli.process.DataFolder;
import gridsweep.cli.process.Environment;
import gridsweep.cli.process.ExitStatus;
import gridsweep.command.Arguments;
import gridsweep.io.BadInputException;
import gridsweep.io.DraftFolder;
import gridsweep.lab.runtime.UserContext;
import gridsweep.lesson.Campaign;
import gridsweep.progress.PlayerProgress;
import gridsweep.terminal.AnsiTerminal;
import gridsweep.terminal.LocalConnection;
import gridsweep.text.Spelling;
import gridsweep.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "gridsweep",
    customSynopsis = {"gridsweep [OPTIONS] [WORLD]", "       gridsweep COMMAND ..."},
    description = {
      "Learn dynamic programming and Monte Carlo by watching them work.",
      "Without a command, opens the full-screen app; with a WORLD, its lab."
    },
    footer = {
      "  gridsweep frozen-lake",
      "  gridsweep solve frozen-lake",
      "  gridsweep solve --help"
    })
public final class AppCommand implements Callable<Integer> {
  private final Environment environment;

  @Parameters(arity = "0..1", paramLabel = "WORLD", description = WorldOptions.WORLD)
  private @Nullable String name;

  @Option(
      names = "--script",
      paramLabel = "FILE",
      description = "Open a script of lab commands, to take it line by line.")
  private @Nullable String script;

  @Option(
      names = "--lessons",
      paramLabel = "DIR",
      description = "Add an instructor's folder of lessons to the campaign.")
  private @Nullable Path lessons;

  @Option(
      names = "--watch",
      paramLabel = "FILE",
      description = "Follow and check the trace of your own program on WORLD, as it grows.")
  private @Nullable String trace;

  @Mixin private final TraceOptions traceOptions = new TraceOptions();
  @Mixin private final WorldOptions worldOptions = new WorldOptions();

  public AppCommand(Environment environment, @Nullable String name) {
    this.environment = environment;
    this.name = name;
  }

  @Override
  public Integer call() throws IOException {
    Supplier<Optional<AnsiTerminal>> tty = LocalConnection.opening(environment.variables());
    UserContext host = UserContext.alone(environment.directory());
    World world = name == null ? null : open(host, name);
    if (trace == null ? traceOptions.given() : world == null) {
      throw new BadInputException("a trace is watched like this: gridsweep WORLD --watch FILE");
    }
    GameSettings gameSettings =
        new GameSettings(
            syllabus(),
            PlayerProgress.local(DataFolder.of(environment)),
            Clock.system(ZoneId.systemDefault()),
            false);
    try (DraftFolder drafts = DataFolder.drafts(environment);
        AnsiTerminal terminal = tty.get().orElseThrow(AppCommand::noTerminal)) {
      App app = new App(terminal, host.withDrafts(drafts), gameSettings, world);
      if (script != null) {
        app.perform("script " + Arguments.quote(script));
      }
      if (trace != null) {
        app.perform("watch " + Arguments.quote(trace) + traceOptions.words());
      }
      app.run();
    }
    return ExitStatus.DONE;
  }

  /** An instructor's folder is read at once, so that its faults reach the shell. */
  private Supplier<LessonList> syllabus() {
    if (lessons == null) {
      return LessonList::builtIn;
    }
    Campaign own =
        LessonFolder.read(
            environment,
            lessons,
            fault -> {
              throw fault;
            });
    return () -> LessonList.leadingWith(own);
  }

  private static BadInputException noTerminal() {
    return new BadInputException(
        "the full-screen app needs a terminal. These do not: "
            + String.join(", ", Subcommands.NAMES)
            + " (see --help).");
  }

  private World open(UserContext host, String word) {
    try {
      return worldOptions.open(word, host.worlds());
    } catch (BadInputException e) {
      boolean command =
          !host.documents().exists(word)
              && Spelling.nearest(word, host.worlds().names()).isEmpty()
              && Spelling.nearest(word, Subcommands.NAMES).isPresent();
      throw command
          ? new BadInputException(Spelling.unknown("command", word, Subcommands.NAMES), e)
          : e;
    }
  }
}
