package gridsweep.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;

import gridsweep.app.Event;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.jline.keymap.KeyMap;
import org.jline.reader.Binding;
import org.jline.reader.History;
import org.jline.reader.Reference;
import org.jline.reader.UserInterruptException;
import org.jline.reader.Widget;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.reader.impl.history.DefaultHistory;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.DumbTerminal;
import org.jspecify.annotations.Nullable;

/**
 * JLine's editing and history, driven by the terminal's events. JLine neither reads nor draws here,
 * so nothing scrolls the screen, and only the widgets listed below can run: none starts a program.
 */
final class LineEditor extends LineReaderImpl {
  /** The line so far, and Tab's candidates, with the index of the selected one or -1. */
  record EditState(
      String beforeCursor, String afterCursor, List<String> candidates, int selected) {}

  private static final int LONGEST_LINE = 1000;

  private static final Map<String, String> WIDGETS =
      Map.ofEntries(
          entry("Enter", ACCEPT_LINE),
          entry("Left", BACKWARD_CHAR),
          entry("Ctrl-B", BACKWARD_CHAR),
          entry("Right", FORWARD_CHAR),
          entry("Ctrl-F", FORWARD_CHAR),
          entry("Ctrl-Left", BACKWARD_WORD),
          entry("Alt-Left", BACKWARD_WORD),
          entry("Alt-b", BACKWARD_WORD),
          entry("Alt-f", FORWARD_WORD),
          entry("Ctrl-Right", FORWARD_WORD),
          entry("Alt-Right", FORWARD_WORD),
          entry("Home", BEGINNING_OF_LINE),
          entry("Ctrl-A", BEGINNING_OF_LINE),
          entry("End", END_OF_LINE),
          entry("Ctrl-E", END_OF_LINE),
          entry("Up", UP_HISTORY),
          entry("Ctrl-P", UP_HISTORY),
          entry("Down", DOWN_HISTORY),
          entry("Ctrl-N", DOWN_HISTORY),
          entry("Backspace", BACKWARD_DELETE_CHAR),
          entry("Delete", DELETE_CHAR),
          entry("Ctrl-D", DELETE_CHAR),
          entry("Ctrl-W", BACKWARD_KILL_WORD),
          entry("Alt-Backspace", BACKWARD_KILL_WORD),
          entry("Alt-d", KILL_WORD),
          entry("Ctrl-U", BACKWARD_KILL_LINE),
          entry("Ctrl-K", KILL_LINE));

  private final Map<String, History> historyByPrompt = new HashMap<>();
  private Function<String, List<String>> completions = text -> List.of();
  private Function<EditState, Event> showAndWait = state -> Event.Signal.CLOSED;
  private List<String> candidates = List.of();
  private int selected = -1;
  private @Nullable String lastCandidate;

  private LineEditor(Terminal nullTerminal) {
    super(nullTerminal, "gridsweep", new HashMap<>());
    setOpt(Option.DISABLE_EVENT_EXPANSION);
    unsetOpt(Option.HISTORY_IGNORE_SPACE);
    setVariable(HISTORY_SIZE, 100);
  }

  static LineEditor create() {
    try {
      return new LineEditor(
          new DumbTerminal(
              "line",
              Terminal.TYPE_DUMB,
              InputStream.nullInputStream(),
              OutputStream.nullOutputStream(),
              UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Edits one line; each prompt has its own history. Empty when the user cancels. */
  Optional<String> read(
      String prompt,
      String initial,
      Function<String, List<String>> completions,
      Function<EditState, Event> showAndWait) {
    this.completions = completions;
    this.showAndWait = showAndWait;
    clearCandidates();
    setHistory(historyByPrompt.computeIfAbsent(prompt, unused -> new DefaultHistory()));
    try {
      return Optional.of(readLine("", null, initial));
    } catch (UserInterruptException cancelled) {
      return Optional.empty();
    }
  }

  @Override
  public Binding readBinding(KeyMap<Binding> keys, @Nullable KeyMap<Binding> local) {
    // No key undoes, and JLine would keep a copy of the line for every edit.
    undo.clear();
    Binding binding = null;
    while (binding == null) {
      String before = buf.upToCursor();
      Event event =
          showAndWait.apply(
              new EditState(before, buf.substring(buf.cursor()), candidates, selected));
      if (event == Event.Signal.CLOSED || event == Event.Signal.INTERRUPT) {
        throw new UserInterruptException("");
      } else if (event instanceof Event.Paste paste) {
        binding = insertion(paste.text().strip().replaceAll("[\\s\\p{Cc}]+", " "));
      } else if (event instanceof Event.Key key) {
        binding = bindingOf(key.name());
      }
    }
    return binding;
  }

  /** JLine looks here for the end-of-file character. */
  @Override
  public String getLastBinding() {
    return " ";
  }

  private @Nullable Binding bindingOf(String key) {
    if (key.equals("Esc") || (buf.length() == 0 && key.equals("Ctrl-D"))) {
      throw new UserInterruptException("");
    }
    if (key.equals("Tab") || key.equals("Shift-Tab")) {
      return (Widget) () -> complete(key.equals("Tab"));
    }
    clearCandidates();
    if (key.equals("Space") || key.codePointCount(0, key.length()) == 1) {
      return insertion(key.equals("Space") ? " " : key);
    }
    String widget = WIDGETS.get(key);
    return widget == null ? null : new Reference(widget);
  }

  private Widget insertion(String text) {
    return () -> {
      clearCandidates();
      buf.write(StringUtils.left(text, LONGEST_LINE - buf.length()));
      return true;
    };
  }

  /**
   * The first Tab completes the prefix that the candidates share; further ones cycle through them.
   */
  private boolean complete(boolean forwards) {
    if (!candidates.isEmpty()) {
      selected =
          Math.floorMod(forwards ? selected + 1 : Math.max(selected, 0) - 1, candidates.size());
      replaceWord(candidates.get(selected));
      return true;
    }
    List<String> words = completions.apply(buf.upToCursor());
    if (words.size() == 1) {
      String word = words.get(0);
      replaceWord(word.endsWith("/") || buf.currChar() == ' ' ? word : word + " ");
    } else {
      candidates = words;
      String shared = StringUtils.getCommonPrefix(words.toArray(String[]::new));
      if (shared.length() > word().length()) {
        replaceWord(shared);
      }
    }
    return true;
  }

  private String word() {
    String before = buf.upToCursor();
    return before.substring(before.lastIndexOf(' ') + 1);
  }

  private void replaceWord(String replacement) {
    String old = selected >= 0 && lastCandidate != null ? lastCandidate : word();
    buf.backspace(old.codePointCount(0, old.length()));
    buf.write(replacement);
    lastCandidate = selected >= 0 ? replacement : null;
  }

  private void clearCandidates() {
    candidates = List.of();
    selected = -1;
    lastCandidate = null;
  }
}
