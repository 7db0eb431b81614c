package gridsweep.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.app.Event;
import gridsweep.app.Event.Gesture;
import gridsweep.app.Event.Key;
import gridsweep.app.Event.Mouse;
import gridsweep.app.Event.Signal;
import gridsweep.app.UserTerminal;
import gridsweep.view.canvas.Picture;
import gridsweep.view.canvas.Svg;
import gridsweep.view.theme.Look;
import gridsweep.view.theme.Role;
import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnsiTerminalTest {
  private static final Look LOOK = new Look(Look.Colours.INDEXED, true, true);

  private final List<String> writes = new ArrayList<>();

  private final BlockingQueue<String> notes = new LinkedBlockingQueue<>();

  private boolean windows;

  private AnsiTerminal terminal(Reader input) throws IOException {
    TerminalConnection connection =
        new TerminalConnection() {
          @Override
          public int read() throws IOException {
            return input.read();
          }

          @Override
          public boolean reportsDragsAsPresses() {
            return windows;
          }

          @Override
          public void send(byte[] bytes) {
            boolean byTimer = Thread.currentThread().getName().equals("busy-timer");
            (byTimer ? notes : writes).add(new String(bytes, UTF_8));
          }
        };
    return new AnsiTerminal(connection, LOOK, 80, 24);
  }

  private AnsiTerminal typing(String text) throws IOException {
    return terminal(new StringReader(text));
  }

  private List<Event> events(String text) throws IOException {
    AnsiTerminal terminal = typing(text);
    return Stream.generate(() -> terminal.next(UserTerminal.FOREVER))
        .takeWhile(event -> event != Signal.CLOSED)
        .filter(event -> event != Signal.TICK)
        .toList();
  }

  private static Optional<String> line(AnsiTerminal terminal) {
    return terminal.readLine(
        ":",
        "",
        text ->
            Stream.of("frozen-lake", "frozen-lake-8x8", "gambler")
                .filter(word -> word.startsWith(text.substring(text.lastIndexOf(' ') + 1)))
                .toList());
  }

  @Test
  void saysThatTheAppIsBusyUntilItsNextFrame() throws IOException, InterruptedException {
    try (AnsiTerminal terminal = typing("x")) {
      terminal.frame().text(1, 22, "Finished!", Role.PLAIN);
      terminal.show();
      terminal.next(AnsiTerminal.FOREVER);
      assertThat(notes.poll(30, TimeUnit.SECONDS)).isEqualTo("\033[23;2HWorking… ");
      terminal.show();
      assertThat(writes).last().isEqualTo("\033[23;2HFinished!");
    }
  }

  @Test
  void namesKeys() throws IOException {
    assertThat(
            events("b γ😀\r\n\t\177\022\033[A\033OA\033[1;2D\033[Z\033[3~\033[6~\033OH\033q\033"))
        .map(event -> ((Key) event).name())
        .containsExactly(
            "b Space γ 😀 Enter Tab Backspace Ctrl-R Up Up Shift-Left Shift-Tab Delete PgDn Home Alt-q Esc"
                .split(" "));
  }

  @Test
  void readsTheMouseAndPastesAndDropsWhatItDoesNotKnow() throws IOException {
    assertThat(
            events(
                "\033[<0;300;2M\033[<0;300;2m\033[<32;4;5M\033[<65;1;1M\033[24~\033[[A\033[M !#"
                    + "\033[200~q\r\n\003e\033[201~\003"))
        .containsExactly(
            new Mouse(Gesture.PRESS, 299, 1),
            new Mouse(Gesture.DRAG, 3, 4),
            new Mouse(Gesture.WHEEL_DOWN, 0, 0),
            new Mouse(Gesture.PRESS, 0, 2),
            new Event.Paste("q\n\003e"),
            Signal.INTERRUPT);
  }

  @ParameterizedTest
  @CsvSource({
    "^b, Alt-b",
    "^r, Alt-r",
    "'^\177', Alt-Backspace",
    "'^\b', Alt-Backspace",
    "'^\t', Shift-Tab",
    "^^[D, Alt-Left",
    "^[1;3C, Alt-Right",
    "^[1;5D, Ctrl-Left",
    "^[7~^[8~, Home End",
    "^OM, Enter",
    "^^, Esc Esc",
    "^^b, Esc Alt-b",
    "^[I^[27;5;9~^[?1;2c^[99~^[[Bq, q",
    "'^[1;\r', Enter"
  })
  void neverSplitsASequenceIntoKeys(String typed, String names) throws IOException {
    assertThat(events(typed.replace('^', '\033')))
        .map(event -> ((Key) event).name())
        .containsExactly(names.split(" "));
  }

  @Test
  void altKeysEditTheLineAndNeverEndIt() throws IOException {
    assertThat(line(typing("gamma 0.5\033bx\033r\r")).orElseThrow()).matches("gamma .*x.*5");
    assertThat(line(typing("world gambler\033\177taxi\r"))).contains("world taxi");
    assertThat(line(typing("one two\001\033f\033d\r")).orElseThrow().strip()).isEqualTo("one");
  }

  @Test
  void onWindowsAPressWithNoReleaseBeforeItIsADrag() throws IOException {
    windows = true;
    assertThat(events("\033[<0;1;1M\033[<0;2;1M\033[<0;2;1m\033[<0;2;1M"))
        .map(event -> ((Mouse) event).gesture())
        .containsExactly(Gesture.PRESS, Gesture.DRAG, Gesture.PRESS);
  }

  @Test
  void combiningMarksShareTheirLettersCell() throws IOException {
    AnsiTerminal terminal = typing("");
    for (String text : List.of("", "v̂ ที่ हिंदी.", "v̂ ที่ हिंदी!", "v ที่ हिंदी!")) {
      terminal.frame().text(0, 0, text, Role.PLAIN);
      terminal.show();
    }
    assertThat(writes)
        .endsWith("\033[1;1Hv̂\033[1;3Hที่\033[1;5Hहिंदी.", "\033[1;9H!", "\033[1;1Hv");
    Picture picture = Picture.of(canvas -> canvas.text(0, 0, "v̂x̄ab", Role.PLAIN), 3, 1, LOOK);
    assertThat(picture.lines()).containsExactly("v̂x̄a");
    assertThat(Svg.of(picture)).contains(">v̂x̄a<");
  }

  @Test
  void paintsEverythingAgainAfterTheProcessWasStopped() throws IOException {
    AnsiTerminal terminal = typing("");
    terminal.frame().text(0, 0, "lake", Role.PLAIN);
    terminal.show();
    terminal.suspend();
    assertThat(writes).last().asString().endsWith("\033[?1049l");
    writes.clear();
    terminal.show();
    assertThat(String.join("", writes)).contains("\033[?1049h", "lake");
  }

  @Test
  void aWakeOrAResizeEndsOneWait() throws IOException {
    try (PipedWriter keys = new PipedWriter();
        AnsiTerminal terminal = terminal(new PipedReader(keys))) {
      terminal.wake();
      assertThat(terminal.next(UserTerminal.FOREVER)).isEqualTo(Signal.TICK);
      new Thread(() -> terminal.resize(65535, 0)).start();
      assertThat(terminal.next(UserTerminal.FOREVER)).isEqualTo(Signal.TICK);
      assertThat(terminal.frame().width()).isEqualTo(500);
      assertThat(terminal.frame().height()).isEqualTo(24);
      terminal.hangUp();
      assertThat(terminal.next(UserTerminal.FOREVER)).isEqualTo(Signal.CLOSED);
    }
  }

  @Test
  void sendsOnlyChangesInOneWriteAndRestoresTheScreenOnce() throws IOException {
    AnsiTerminal terminal = typing("");
    terminal.frame();
    terminal.show();
    assertThat(writes.get(0)).contains("\033[?1049h");
    writes.clear();
    for (int i = 0; i < 2; i++) {
      terminal.frame().text(2, 1, "γ", Role.PLAIN);
      terminal.show();
    }
    assertThat(writes).singleElement().asString().contains("\033[2;3H").endsWith("γ");
    terminal.close();
    terminal.close();
    terminal.show();
    assertThat(writes).hasSize(2).last().asString().contains("\033[?25h").endsWith("\033[?1049l");
  }

  @Test
  void aWideCharacterCoversTwoCellsUntilItGoes() throws IOException {
    AnsiTerminal terminal = typing("");
    for (String text : List.of("ab c", "世 c", "世 d", "a  d")) {
      terminal.frame().text(0, 0, text, Role.PLAIN);
      terminal.show();
    }
    assertThat(writes).endsWith("\033[1;1H世", "\033[1;4Hd", "\033[1;1Ha ");
  }

  @Test
  void theFrameBehindALineStaysAsItWas() throws IOException {
    AnsiTerminal terminal = typing("a\r");
    terminal.frame().text(0, 0, "世界 v̂", Role.PLAIN);
    terminal.show();
    writes.clear();
    assertThat(line(terminal)).contains("a");
    assertThat(String.join("", writes)).contains("\033[24;1H").doesNotContain("\033[1;");
  }

  @Test
  void editsLinesWithHistoryAndKeepsTypeAhead() throws IOException {
    AnsiTerminal terminal = typing("amma !!\\x\177\001g\r\033[A\0271\rabc\003b");
    assertThat(line(terminal)).contains("gamma !!\\");
    assertThat(line(terminal).orElseThrow()).startsWith("gamma").endsWith("1");
    assertThat(line(terminal)).isEmpty();
    assertThat(
            Stream.generate(() -> terminal.next(UserTerminal.FOREVER))
                .filter(e -> e != Signal.TICK)
                .findFirst())
        .contains(new Key("b"));
  }

  @Test
  void tabCompletesThenCycles() throws IOException {
    AnsiTerminal terminal = typing("world g\t\rworld f\t\rworld f\t\t\t\rx\t\r");
    assertThat(line(terminal)).contains("world gambler ");
    assertThat(line(terminal)).contains("world frozen-lake");
    assertThat(line(terminal)).contains("world frozen-lake-8x8");
    assertThat(line(terminal)).contains("x");
  }

  @Test
  void aPasteNeverEndsTheLine() throws IOException {
    assertThat(line(typing("\033[200~sweep\n\u009b3\n\033[201~0\r"))).contains("sweep 30");
  }

  @Test
  void survivesRandomInputAtAnySize() throws IOException {
    Random random = new Random(1);
    String alphabet =
        "\033\033[[O<;019~MAZ\r\t\t\177\001\004\013\025\027\030\005 fg世\u0301\u009b\ud83d";
    StringBuilder noise = new StringBuilder();
    random.ints(3000, 0, alphabet.length()).forEach(i -> noise.append(alphabet.charAt(i)));
    AnsiTerminal terminal = typing(noise.toString());
    while (terminal.next(UserTerminal.FOREVER) != Signal.CLOSED) {
      terminal.resize(1 + random.nextInt(20), 1 + random.nextInt(3));
      line(terminal);
    }
    assertThat(String.join("", writes)).contains("世").doesNotContain("\u009b", "\n", "\0");
  }
}
