package gridsweep.cli.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsweep.terminal.LookDetector;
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
 * @param data results for programs, always in UTF-8; buffered, and flushed when the command ends
 * @param messages messages and progress; flushed at each {@code println}
 * @param directory what relative paths start from
 * @param terminal whether standard input and output are both a terminal
 */
public record Environment(
    InputStream in,
    PrintWriter data,
    PrintWriter messages,
    Map<String, String> variables,
    Path directory,
    boolean terminal) {

  // The launchers set jdk.console, with which every Java returns null when there is no terminal.
  @SuppressWarnings("SystemConsoleNull")
  public static Environment ofProcess() {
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

  /** Returns standard output, for text that people read. */
  public PrintWriter out() {
    return ascii() ? new PrintWriter(new AsciiWriter(data)) : data;
  }

  public PrintWriter err() {
    return ascii() ? new PrintWriter(new AsciiWriter(messages), true) : messages;
  }

  /** The locale and TERM describe a terminal; a file or a pipe gets ASCII only on request. */
  private boolean ascii() {
    return (terminal || !variables.getOrDefault("GRIDSWEEP_ASCII", "").isBlank())
        && !LookDetector.from(variables).unicode();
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
