package gridsweep.cli;

import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A silent trial run. The launcher saves the classes that it loads, to start faster afterwards. */
public final class Rehearsal {
  private static final List<String> COMMANDS =
      List.of(
          "solve frozen-lake --format json",
          "solve maze-20 --format csv",
          "evaluate small-gridworld --sweeps 2");

  private Rehearsal() {}

  public static void main(String[] arguments) {
    PrintWriter silence = new PrintWriter(Writer.nullWriter());
    Environment environment =
        new Environment(
            InputStream.nullInputStream(), silence, silence, Map.of(), Path.of(""), false);
    for (String command : COMMANDS) {
      Main.run(environment, command.split(" ", -1));
    }
  }
}
