package gridsweep.terminal;

import gridsweep.app.Event;
import gridsweep.app.Event.Gesture;
import gridsweep.app.Event.Signal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns typed characters into events. A sequence that it does not know is a tick, never keys. */
final class Keyboard {
  /** The most characters that one paste keeps. */
  private static final int LONGEST_PASTE = 65_536;

  private static final char ESCAPE = 27;
  private static final long LONE_ESCAPE_MILLIS = 40;
  private static final long REST_OF_SEQUENCE_MILLIS = 1000;
  private static final int LONGEST_SEQUENCE = 32;
  private static final String END_OF_PASTE = ESCAPE + "[201~";
  private static final Pattern MOUSE = Pattern.compile("<(\\d{1,3});(\\d{1,5});(\\d{1,5})M");
  private static final Pattern KEY = Pattern.compile("(\\d*)(?:;(\\d))?([A-Z~])");

  private final TypeAhead typed;
  private boolean afterReturn;

  Keyboard(TypeAhead typed) {
    this.typed = typed;
  }

  Event next(long timeoutMillis) {
    int first = typed.first(timeoutMillis);
    if (first == TypeAhead.NOTHING) {
      return Signal.TICK;
    }
    boolean endsCrLf = afterReturn && first == '\n';
    afterReturn = first == '\r';
    return switch (first) {
      case TypeAhead.END -> Signal.CLOSED;
      case ESCAPE -> afterEscape();
      case 3 -> Signal.INTERRUPT;
      case '\r', '\n' -> endsCrLf ? Signal.TICK : new Event.Key("Enter");
      case '\t' -> new Event.Key("Tab");
      case ' ' -> new Event.Key("Space");
      case '\b', 127 -> new Event.Key("Backspace");
      default -> character((char) first);
    };
  }

  private Event character(char first) {
    if (first >= 1 && first <= 26) {
      return new Event.Key("Ctrl-" + (char) ('A' + first - 1));
    }
    if (Character.isHighSurrogate(first)) {
      int second = typed.following(REST_OF_SEQUENCE_MILLIS);
      return second < 0 ? Signal.TICK : new Event.Key("" + first + (char) second);
    }
    return Character.isISOControl(first) ? Signal.TICK : new Event.Key(String.valueOf(first));
  }

  private Event afterEscape() {
    int second = typed.peek(LONE_ESCAPE_MILLIS);
    if (second != '[' && second != 'O') {
      return new Event.Key("Esc");
    }
    typed.following(0);
    String sequence = restOfSequence();
    if (sequence.equals("200~")) {
      return paste();
    }
    if (second == '[' && sequence.equals("M")) {
      // A terminal without SGR mouse reports sends three raw bytes, which are not keys.
      for (int i = 0; i < 3; i++) {
        typed.following(LONE_ESCAPE_MILLIS);
      }
      return Signal.TICK;
    }
    Matcher mouse = MOUSE.matcher(sequence);
    if (mouse.matches()) {
      return mouse(mouse);
    }
    Matcher key = KEY.matcher(sequence);
    return key.matches() ? namedKey(key) : Signal.TICK;
  }

  private String restOfSequence() {
    StringBuilder sequence = new StringBuilder();
    // A control character, such as Ctrl-C, is never part of a sequence.
    while (sequence.length() < LONGEST_SEQUENCE && typed.peek(REST_OF_SEQUENCE_MILLIS) >= ' ') {
      int next = typed.following(0);
      sequence.append((char) next);
      // The Linux console's function keys are ESC [ [ A and so on.
      if (next >= '@' && next != '[') {
        break;
      }
    }
    return sequence.toString();
  }

  private Event paste() {
    StringBuilder text = new StringBuilder();
    int matched = 0;
    while (matched < END_OF_PASTE.length()) {
      int next = typed.following(REST_OF_SEQUENCE_MILLIS);
      if (next < 0) {
        break;
      }
      matched = next == END_OF_PASTE.charAt(matched) ? matched + 1 : next == ESCAPE ? 1 : 0;
      if (matched == 0 && text.length() < LONGEST_PASTE) {
        text.append((char) next);
      }
    }
    return new Event.Paste(text.toString().replace("\r\n", "\n").replace('\r', '\n'));
  }

  private static Event mouse(Matcher report) {
    int shiftAltAndCtrl = 4 | 8 | 16;
    int column = Integer.parseInt(report.group(2)) - 1;
    int row = Integer.parseInt(report.group(3)) - 1;
    return switch (Integer.parseInt(report.group(1)) & ~shiftAltAndCtrl) {
      case 0 -> new Event.Mouse(Gesture.PRESS, column, row);
      case 32 -> new Event.Mouse(Gesture.DRAG, column, row);
      case 64 -> new Event.Mouse(Gesture.WHEEL_UP, column, row);
      case 65 -> new Event.Mouse(Gesture.WHEEL_DOWN, column, row);
      default -> Signal.TICK;
    };
  }

  private static Event namedKey(Matcher sequence) {
    String last = sequence.group(3);
    String name =
        switch (last.equals("~") ? sequence.group(1) : last) {
          case "A" -> "Up";
          case "B" -> "Down";
          case "C" -> "Right";
          case "D" -> "Left";
          case "H", "1", "7" -> "Home";
          case "F", "4", "8" -> "End";
          case "M" -> "Enter";
          case "Z" -> "Shift-Tab";
          case "3" -> "Delete";
          case "5" -> "PgUp";
          case "6" -> "PgDn";
          default -> "";
        };
    String modifier =
        switch (String.valueOf(sequence.group(2))) {
          case "2" -> "Shift-";
          case "3" -> "Alt-";
          case "5" -> "Ctrl-";
          default -> "";
        };
    return name.isEmpty() ? Signal.TICK : new Event.Key(modifier + name);
  }
}
