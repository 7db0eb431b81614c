package gridsweep.cli.commands;

import gridsweep.app.assembly.App;
import gridsweep.app.home.GameSettings;
import gridsweep.app.home.LessonList;
import gridsweep.cli.options.ClassOption;
import gridsweep.cli.output.Format;
import gridsweep.cli.output.Gradebook;
import gridsweep.cli.process.Environment;
import gridsweep.cli.process.ExitStatus;
import gridsweep.io.BadInputException;
import gridsweep.io.FileDocuments;
import gridsweep.io.Limits;
import gridsweep.lesson.Campaign;
import gridsweep.progress.RosterEntry;
import gridsweep.ssh.ClassServer;
import gridsweep.ssh.classroom.Classroom;
import gridsweep.ssh.classroom.ServerSettings;
import gridsweep.ssh.session.AppLauncher;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    description = "Host a class over SSH, or manage one while it runs.",
    footer = {
      "  gridsweep serve --host 0.0.0.0 --roster students.csv --folder course",
      "  gridsweep serve --reset ada"
    })
final class ServeCommand implements Callable<Integer> {
  private static final Duration RECONNECT = Duration.ofMinutes(15);

  private final Environment environment;

  @Option(
      names = "--host",
      paramLabel = "H",
      description = "The address to listen on; 0.0.0.0 is all. Default: this computer only.")
  private String host = "127.0.0.1";

  @Option(names = "--port", paramLabel = "P", description = "Default: 2222. 0 takes a free one.")
  private int port = 2222;

  @Mixin private ClassOption data;

  @Option(
      names = "--authorized-keys",
      paramLabel = "FILE",
      description = "Public keys that need no class code, each followed by its player's name.")
  private @Nullable Path authorizedKeys;

  @Option(
      names = "--folder",
      paramLabel = "DIR",
      description = "Your own worlds and lessons, and assignments.toml.")
  private @Nullable Path folder;

  @Option(
      names = "--roster",
      paramLabel = "FILE",
      description = "A CSV file with id and name. Each student joins with a code of their own.")
  private @Nullable Path roster;

  @Option(names = "--max-players", paramLabel = "N", description = "At one time. Default: 250.")
  private int players = 250;

  @Option(
      names = "--max-states",
      paramLabel = "N",
      description = "The largest world that a player may open. Default: 10000.")
  private int states = 10_000;

  @Option(
      names = "--idle-minutes",
      paramLabel = "N",
      description = "Close a window after this long without a key. Default: 30.")
  private int idleMinutes = 30;

  @Option(names = "--new-code", description = "Change the class code, and exit.")
  private boolean newCode;

  @Option(
      names = "--reset",
      paramLabel = "NAME",
      description = "Give a player a one-time code in place of a lost password or key, and exit.")
  private @Nullable String reset;

  @Option(
      names = "--remove",
      paramLabel = "NAME",
      description = "Delete a player with their progress and files, and exit.")
  private @Nullable String remove;

  @Option(
      names = "--backup",
      paramLabel = "DIR",
      description = "Copy the class into a new folder, even while it runs, and exit.")
  private @Nullable Path backup;

  ServeCommand(Environment environment) {
    this.environment = environment;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    long tasks =
        Stream.of(newCode, reset != null, remove != null, backup != null)
            .filter(given -> given)
            .count();
    if (tasks > 1) {
      throw new BadInputException(
          "give one of --new-code, --reset, --remove and --backup at a time");
    } else if (tasks == 1) {
      manage();
    } else {
      serve();
    }
    return ExitStatus.DONE;
  }

  private void manage() throws IOException {
    PrintWriter out = environment.out();
    try (Classroom classroom = Classroom.open(data.folder(environment))) {
      if (newCode) {
        out.println("Class code: " + classroom.changeCode());
      } else if (reset != null) {
        out.println("Reset code for " + reset + ", good once: " + classroom.reset(reset));
      } else if (remove != null) {
        classroom.remove(remove);
        out.println("Removed " + remove + ", with their progress, work and files.");
      } else if (backup != null) {
        classroom.backUp(environment.directory().resolve(backup));
        out.println("The class is copied to " + backup + ". To use the copy, give it as --data.");
      }
    }
  }

  private void serve() throws IOException, InterruptedException {
    ServerSettings settings =
        new ServerSettings(
            host,
            within("--port", port, 0, 65_535),
            authorizedKeys == null ? null : environment.directory().resolve(authorizedKeys),
            roster == null ? null : environment.directory().resolve(roster),
            folder == null ? null : environment.directory().resolve(folder),
            within("--max-players", players, 1, 5000),
            within("--max-states", states, 1, Limits.DEFAULT.states()),
            Duration.ofMinutes(within("--idle-minutes", idleMinutes, 1, 10_080)),
            RECONNECT);
    AppLauncher launcher = launcher(settings.folder());
    Classroom classroom = Classroom.openOrStart(data.folder(environment));
    String code = roster == null ? "Class code: " + classroom.code() : "Join with your own code.";
    ClassServer server =
        ClassServer.start(classroom, settings, launcher, environment.err()::println);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(server)));
    announce(server, code, roster == null ? List.of() : classroom.store().roster().students());
    // Only a signal ends the server.
    Thread.currentThread().join();
  }

  private static AppLauncher launcher(@Nullable Path offered) {
    LessonList lessons =
        offered == null
            ? LessonList.builtIn()
            : LessonList.leadingWith(Campaign.read(new FileDocuments(offered)));
    Clock clock = Clock.system(ZoneId.systemDefault());
    return (terminal, user, progress, syllabus, limit) ->
        new App(
                terminal,
                user,
                new GameSettings(() -> lessons, progress, clock, true, syllabus),
                null)
            .run(limit);
  }

  private static int within(String option, int value, int least, int most) {
    if (value < least || value > most) {
      throw new BadInputException(
          option + " must be from " + least + " to " + most + ", not " + value);
    }
    return value;
  }

  private void announce(ClassServer server, String code, List<RosterEntry> students)
      throws IOException {
    PrintWriter out = environment.out();
    if (!students.isEmpty()) {
      out.println("Send each student their own code. gridsweep report --codes lists them again.");
      out.println();
      Gradebook.codes(students).write(out, Format.TEXT);
      out.println();
    }
    out.println("Hand out these three lines:");
    out.println();
    out.println("  " + server.sshLine());
    out.println("  " + code);
    out.println("  Host key:   " + server.fingerprint());
    out.println();
    if (server.isLoopback()) {
      out.println("Only this computer can connect. For a class, add --host 0.0.0.0.");
    }
    out.println("The class is kept in " + data.folder(environment) + ". Ctrl-C stops the server.");
    out.flush();
  }

  private void stop(ClassServer server) {
    try {
      server.close();
    } catch (IOException e) {
      environment.err().println("gridsweep: " + e.getMessage());
    }
  }
}
