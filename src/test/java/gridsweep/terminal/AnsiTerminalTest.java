package gridsweep.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.googlecode.lanterna.TextCharacter;
import gridsweep.app.Event;
import gridsweep.app.Event.Gesture;
import gridsweep.app.Event.Key;
import gridsweep.app.Event.Mouse;
import gridsweep.app.Event.Signal;
import gridsweep.app.UserTerminal;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Picture;
import gridsweep.view.canvas.Svg;
import gridsweep.view.theme.Look;
import gridsweep.view.theme.Role;
import gridsweep.view.theme.Theme;
import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnsiTerminalTest {
  private static final Look LOOK = new Look(Look.Colours.INDEXED, true, true);

  private final List<String> writes = new ArrayList<>();

  private boolean windows;

  private AnsiTerminal device(Reader input) throws IOException {
    TerminalConnection link =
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
            writes.add(new String(bytes, UTF_8));
          }
        };
    return new AnsiTerminal(link, LOOK, 80, 24);
  }

  private AnsiTerminal typing(String text) throws IOException {
    return device(new StringReader(text));
  }

  private List<Event> events(String text) throws IOException {
    AnsiTerminal device = typing(text);
    return Stream.generate(() -> device.next(UserTerminal.FOREVER))
        .takeWhile(event -> event != Signal.CLOSED)
        .filter(event -> event != Signal.TICK)
        .toList();
  }

  private static Optional<String> line(AnsiTerminal device) {
    return device.readLine(
        ":",
        "",
        text ->
            Stream.of("frozen-lake", "frozen-lake-8x8", "gambler")
                .filter(word -> word.startsWith(text.substring(text.lastIndexOf(' ') + 1)))
                .toList());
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
    AnsiTerminal device = typing("");
    for (String text : List.of("", "v̂ ที่ हिंदी.", "v̂ ที่ हिंदी!", "v ที่ हिंदी!")) {
      new Canvas(device.frame(), new Theme(LOOK)).text(0, 0, text, Role.PLAIN);
      device.show();
    }
    assertThat(writes)
        .endsWith("\033[1;1Hv̂\033[1;3Hที่\033[1;5Hहिंदी.", "\033[1;9H!", "\033[1;1Hv");
    Picture picture = Picture.of(canvas -> canvas.text(0, 0, "v̂x̄ab", Role.PLAIN), 3, 1, LOOK);
    assertThat(picture.lines()).containsExactly("v̂x̄a");
    assertThat(Svg.of(picture)).contains(">v̂x̄a<");
  }

  @Test
  void paintsEverythingAgainAfterTheProcessWasStopped() throws IOException {
    AnsiTerminal device = typing("");
    new Canvas(device.frame(), new Theme(LOOK)).text(0, 0, "lake", Role.PLAIN);
    device.show();
    device.suspend();
    assertThat(writes).last().asString().endsWith("\033[?1049l");
    writes.clear();
    device.show();
    assertThat(String.join("", writes)).contains("\033[?1049h", "lake");
  }

  @Test
  void aWakeOrAResizeEndsOneWait() throws IOException {
    try (PipedWriter keys = new PipedWriter();
        AnsiTerminal device = device(new PipedReader(keys))) {
      device.wake();
      assertThat(device.next(UserTerminal.FOREVER)).isEqualTo(Signal.TICK);
      new Thread(() -> device.resize(65535, 0)).start();
      assertThat(device.next(UserTerminal.FOREVER)).isEqualTo(Signal.TICK);
      assertThat(device.frame().columns()).isEqualTo(500);
      assertThat(device.frame().rows()).isEqualTo(24);
      device.hangUp();
      assertThat(device.next(UserTerminal.FOREVER)).isEqualTo(Signal.CLOSED);
    }
  }

  @Test
  void sendsOnlyChangesInOneWriteAndRestoresTheScreenOnce() throws IOException {
    AnsiTerminal device = typing("");
    device.frame();
    device.show();
    assertThat(writes.get(0)).contains("\033[?1049h");
    writes.clear();
    for (int i = 0; i < 2; i++) {
      device.frame().put(2, 1, 'γ', TextCharacter.DEFAULT_CHARACTER);
      device.show();
    }
    assertThat(writes).singleElement().asString().contains("\033[2;3H").endsWith("γ");
    device.close();
    device.close();
    device.show();
    assertThat(writes).hasSize(2).last().asString().contains("\033[?25h").endsWith("\033[?1049l");
  }

  @Test
  void aWideCharacterCoversTwoCellsUntilItGoes() throws IOException {
    AnsiTerminal device = typing("");
    for (String text : List.of("ab c", "世 c", "世 d", "a  d")) {
      new Canvas(device.frame(), new Theme(LOOK)).text(0, 0, text, Role.PLAIN);
      device.show();
    }
    assertThat(writes).endsWith("\033[1;1H世", "\033[1;4Hd", "\033[1;1Ha ");
  }

  @Test
  void editsLinesWithHistoryAndKeepsTypeAhead() throws IOException {
    AnsiTerminal device = typing("amma !!\\x\177\001g\r\033[A\0271\rabc\003b");
    assertThat(line(device)).contains("gamma !!\\");
    assertThat(line(device).orElseThrow()).startsWith("gamma").endsWith("1");
    assertThat(line(device)).isEmpty();
    assertThat(
            Stream.generate(() -> device.next(UserTerminal.FOREVER))
                .filter(e -> e != Signal.TICK)
                .findFirst())
        .contains(new Key("b"));
  }

  @Test
  void tabCompletesThenCycles() throws IOException {
    AnsiTerminal device = typing("world g\t\rworld f\t\rworld f\t\t\t\rx\t\r");
    assertThat(line(device)).contains("world gambler ");
    assertThat(line(device)).contains("world frozen-lake");
    assertThat(line(device)).contains("world frozen-lake-8x8");
    assertThat(line(device)).contains("x");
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
    AnsiTerminal device = typing(noise.toString());
    while (device.next(UserTerminal.FOREVER) != Signal.CLOSED) {
      device.resize(1 + random.nextInt(20), 1 + random.nextInt(3));
      line(device);
    }
    assertThat(String.join("", writes)).contains("世").doesNotContain("\u009b", "\n", "\0");
  }
}
