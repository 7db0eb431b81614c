package gridsweep.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsweep.terminal.SystemTerminal;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * All that a command knows of its process.
 *
 * @param out results; buffered, and flushed when the command ends
 * @param err messages and progress; flushed at each {@code println}
 * @param directory what relative paths start from
 * @param terminal whether standard input and output are both a terminal
 */
record Environment(
    InputStream in,
    PrintWriter out,
    PrintWriter err,
    Map<String, String> variables,
    Path directory,
    boolean terminal) {

  // The launchers set jdk.console, with which every Java returns null when there is no terminal.
  @SuppressWarnings("SystemConsoleNull")
  static Environment ofProcess() {
    boolean terminal = System.console() != null;
    if (terminal && System.getProperty("os.name").startsWith("Windows")) {
      SystemTerminal.enableWindowsEscapes();
    }
    return new Environment(
        System.in,
        writer(new StandardOutput(), false),
        writer(new FileOutputStream(FileDescriptor.err), true),
        userVariables(),
        Path.of(""),
        terminal);
  }

  /**
   * The launcher may have replaced LC_ALL. The user's own value says what the terminal can show.
   */
  private static Map<String, String> userVariables() {
    Map<String, String> variables = new HashMap<>(System.getenv());
    variables.computeIfPresent(
        "LC_ALL", (name, value) -> System.getProperty("gridsweep.LC_ALL", value));
    return variables;
  }

  private static PrintWriter writer(OutputStream stream, boolean flushLines) {
    return new PrintWriter(new BufferedWriter(new OutputStreamWriter(stream, UTF_8)), flushLines);
  }
}
