package gridsweep.terminal;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jline.keymap.KeyMap;
import org.jline.reader.Binding;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.Reference;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.DumbTerminal;
import org.jline.utils.Signals;

/** A plain JLine prompt with history and completion, which works on a dumb terminal too. */
public final class ReplPrompt implements Closeable {
  private final Terminal terminal;
  private final LineReader reader;
  private int consecutiveEofs;

  private ReplPrompt(Terminal terminal, Function<String, List<String>> completions) {
    this.terminal = terminal;
    reader =
        LineReaderBuilder.builder()
            .terminal(terminal)
            .parser(new DefaultParser().escapeChars(new char[0]))
            .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
            .option(LineReader.Option.BRACKETED_PASTE, false)
            .completer(
                (unused, line, candidates) ->
                    completions.apply(line.line().substring(0, line.cursor())).stream()
                        .map(Candidate::new)
                        .forEach(candidates::add))
            .build();
    if (terminal instanceof DumbTerminal) {
      // A dumb terminal installs no signal handler, so Ctrl-C would end the program.
      Signals.register("INT", () -> terminal.raise(Terminal.Signal.INT));
    }
    for (KeyMap<Binding> keys : reader.getKeyMaps().values()) {
      // Terminals differ in what Home and End send.
      keys.bind(new Reference(LineReader.BEGINNING_OF_LINE), "\033[H", "\033[1~", "\033[7~");
      keys.bind(new Reference(LineReader.END_OF_LINE), "\033[F", "\033[4~", "\033[8~");
      // This would start an editor.
      keys.unbind(KeyMap.ctrl('X') + KeyMap.ctrl('E'));
    }
  }

  public static ReplPrompt open(Function<String, List<String>> completions) throws IOException {
    return new ReplPrompt(SystemTerminal.builder().dumb(true).build(), completions);
  }

  /** Returns the next line, which is blank after Ctrl-C; empty at the end of input. */
  public Optional<String> read() {
    try {
      String line = reader.readLine("> ");
      consecutiveEofs = 0;
      return Optional.of(line);
    } catch (UserInterruptException e) {
      return Optional.of("");
    } catch (EndOfFileException e) {
      consecutiveEofs++;
      return Optional.empty();
    }
  }

  /** Tells whether input has ended twice in a row, so that asking again is pointless. */
  public boolean hasEnded() {
    return consecutiveEofs > 1;
  }

  /** Runs a task that Ctrl-C interrupts, instead of ending the program. */
  public void interruptibly(Runnable task) {
    Thread thread = Thread.currentThread();
    terminal.handle(Terminal.Signal.INT, signal -> thread.interrupt());
    try {
      task.run();
    } finally {
      Thread.interrupted();
    }
  }

  @Override
  public void close() throws IOException {
    terminal.close();
  }
}
