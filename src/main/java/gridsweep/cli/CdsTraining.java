package gridsweep.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsweep.app.assembly.App;
import gridsweep.cli.process.Environment;
import gridsweep.io.DraftFolder;
import gridsweep.lab.runtime.UserContext;
import gridsweep.progress.PlayerResult;
import gridsweep.progress.Store;
import gridsweep.progress.Subject;
import gridsweep.terminal.AnsiTerminal;
import gridsweep.terminal.LookDetector;
import gridsweep.terminal.TerminalConnection;
import gridsweep.world.World;
import gridsweep.world.Worlds;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringReader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/**
 * The training run for class data sharing (CDS). The launcher saves the classes that this run
 * loads, so that later starts are faster.
 */
public final class CdsTraining {
  private static final Map<String, String> VARIABLES =
      Map.of("TERM", "xterm-256color", "LANG", "C.UTF-8");
  private static final String TYPED = "gamma 0.9\nchanges slip\n";
  private static final List<String> COMMANDS =
      List.of(
          "solve frozen-lake --format json",
          "solve maze-20 --format csv",
          "evaluate small-gridworld --sweeps 2",
          "solve student",
          "solve car-rental --summary",
          "estimate four-by-three --episodes 10",
          "estimate maze-40 --episodes 1 --max-steps 10",
          "repl four-by-three",
          "learn cliff-walking --episodes 2",
          "experiment corridor --method sarsa --runs 2 --episodes 2",
          "export corridor --format csv",
          "solve TABLE",
          "check TABLE VALUES",
          "--version",
          // There is no terminal, so this gets only as far as opening one.
          "frozen-lake");

  private CdsTraining() {}

  /** Takes a path that begins the names of its scratch files. */
  public static void main(String[] arguments) throws IOException {
    PrintWriter discard = new PrintWriter(Writer.nullWriter());
    Environment environment =
        new Environment(
            new ByteArrayInputStream(TYPED.getBytes(UTF_8)),
            discard,
            discard,
            VARIABLES,
            Path.of(""),
            false);
    runCommands(environment, arguments[0]);
    openApp(null, "\rl", arguments[0]);
    openApp(null, "j\rl", arguments[0]);
    openApp(Worlds.builtIn("frozen-lake"), " b", arguments[0]);
    for (String game : List.of("lure", "detour", "prospect")) {
      openApp(Worlds.builtIn("corridor"), ":challenge " + game + " 5\r ", arguments[0]);
    }
    openStore(Path.of(arguments[0]));
    // The launcher gives this run no tty. One made over streams needs nearly the same classes.
    try (Terminal tty =
        TerminalBuilder.builder()
            .system(false)
            .provider("jni")
            .type("xterm")
            .graphemeCluster(false)
            .streams(InputStream.nullInputStream(), OutputStream.nullOutputStream())
            .build()) {
      tty.enterRawMode();
      tty.getSize();
    }
  }

  private static void runCommands(Environment environment, String scratch) throws IOException {
    Path table = Path.of(scratch + ".table.csv");
    Path values = Path.of(scratch + ".values.csv");
    Map<String, String> files = Map.of("TABLE", table.toString(), "VALUES", values.toString());
    try {
      Files.writeString(table, "state,action,next,probability,reward\n0,go,1,1,0.5\n");
      Files.writeString(values, "state,value\n0,2\n1,0\n");
      for (String command : COMMANDS) {
        Stream<String> words = Stream.of(command.split(" ", -1));
        Main.run(
            environment, words.map(word -> files.getOrDefault(word, word)).toArray(String[]::new));
      }
    } finally {
      Files.deleteIfExists(table);
      Files.deleteIfExists(values);
    }
  }

  private static void openStore(Path file) throws IOException {
    try (Store store = Store.open(file)) {
      store.progress(store.findOrAdd("you")).add(Subject.lesson("training"), PlayerResult.ATTEMPT);
    } catch (IOException noSqlite) {
      // The other classes are still worth saving.
    } finally {
      Files.deleteIfExists(file);
    }
  }

  private static void openApp(@Nullable World world, String keys, String scratch)
      throws IOException {
    try (DraftFolder drafts = new DraftFolder(Path.of(scratch + ".drafts"));
        AnsiTerminal terminal =
            new AnsiTerminal(
                new ScriptedKeys(new StringReader(keys), new Semaphore(0)),
                LookDetector.from(VARIABLES),
                80,
                24)) {
      new App(terminal, UserContext.alone(Path.of("")).withDrafts(drafts), world).run();
    }
  }

  /** Types each key once it has seen a frame, or frames would be skipped, and then hangs up. */
  private record ScriptedKeys(Reader keys, Semaphore frames) implements TerminalConnection {
    @Override
    public int read() throws IOException {
      try {
        if (frames.tryAcquire(1, TimeUnit.SECONDS)) {
          frames.drainPermits();
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
      return keys.read();
    }

    @Override
    public void send(byte[] bytes) {
      frames.release();
    }
  }
}
