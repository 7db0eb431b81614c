package gridsweep.terminal;

import com.googlecode.lanterna.input.InputDecoder;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.MouseAction;
import com.googlecode.lanterna.input.MouseActionType;
import gridsweep.app.Event;
import gridsweep.app.Event.Gesture;
import gridsweep.app.Event.Signal;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** Decodes typed characters with Lanterna, and turns its key strokes into the app's events. */
final class KeyDecoder {
  /** The most characters that one paste keeps. */
  private static final int LONGEST_PASTE = 65_536;

  private static final char ESCAPE = 27;
  private static final long LONE_ESCAPE_MILLIS = 40;
  private static final long REST_OF_SEQUENCE_MILLIS = 1000;
  private static final String END_OF_PASTE = ESCAPE + "[201~";

  private final TypeAhead typed;
  private final boolean dragsArePresses;
  private final InputDecoder decoder = new InputDecoder(new DecoderInput());

  /** How long the decoder may wait for one more character of the key that it is reading. */
  private long nextCharacterMillis;

  private boolean buttonHeld;

  KeyDecoder(TypeAhead typed, boolean dragsArePresses) {
    this.dragsArePresses = dragsArePresses;
    this.typed = typed;
    decoder.addProfile(new KeyPatterns());
  }

  /** Waits for an event. Input that means nothing to the app is a tick. */
  Event next(long timeoutMillis) {
    KeyStroke stroke = poll();
    if (stroke == null) {
      if (typed.await(timeoutMillis) == TypeAhead.END) {
        return Signal.CLOSED;
      }
      stroke = poll();
    }
    if (stroke == null) {
      return Signal.TICK;
    }
    if (stroke instanceof KeyPatterns.PasteStart) {
      return paste();
    }
    if (stroke instanceof MouseAction action) {
      return mouse(action);
    }
    if (stroke.isCtrlDown() && Character.valueOf('c').equals(stroke.getCharacter())) {
      return Signal.INTERRUPT;
    }
    String name = name(stroke);
    return name.isEmpty() ? Signal.TICK : new Event.Key(modifiers(stroke) + name);
  }

  private @Nullable KeyStroke poll() {
    nextCharacterMillis = 0;
    try {
      return decoder.getNextCharacter(false);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String modifiers(KeyStroke stroke) {
    return (stroke.isCtrlDown() ? "Ctrl-" : "")
        + (stroke.isAltDown() ? "Alt-" : "")
        + (stroke.isShiftDown() ? "Shift-" : "");
  }

  private String name(KeyStroke stroke) {
    return switch (stroke.getKeyType()) {
      case Character -> character(stroke.getCharacter(), stroke.isCtrlDown());
      case Enter, Tab, Backspace, Delete, Home, End -> stroke.getKeyType().name();
      case ArrowUp -> "Up";
      case ArrowDown -> "Down";
      case ArrowLeft -> "Left";
      case ArrowRight -> "Right";
      case Escape -> "Esc";
      case ReverseTab -> "Shift-Tab";
      case PageUp -> "PgUp";
      case PageDown -> "PgDn";
      default -> "";
    };
  }

  private String character(char first, boolean ctrl) {
    // Lanterna reports each half of a surrogate pair as a key of its own.
    if (Character.isHighSurrogate(first)) {
      int second = typed.take(REST_OF_SEQUENCE_MILLIS);
      return second < 0 ? "" : "" + first + (char) second;
    }
    return first == ' ' ? "Space" : String.valueOf(ctrl ? Character.toUpperCase(first) : first);
  }

  /** Reads past the decoder, which would hold a paste of any length in memory. */
  private Event paste() {
    StringBuilder text = new StringBuilder();
    int matched = 0;
    while (matched < END_OF_PASTE.length()) {
      int next = typed.take(REST_OF_SEQUENCE_MILLIS);
      if (next < 0) {
        break;
      }
      matched = next == END_OF_PASTE.charAt(matched) ? matched + 1 : next == ESCAPE ? 1 : 0;
      if (matched == 0 && text.length() < LONGEST_PASTE) {
        text.append((char) next);
      }
    }
    return new Event.Paste(text.toString());
  }

  private Event mouse(MouseAction action) {
    boolean leftButton = action.getButton() == 1;
    Gesture press = dragsArePresses && buttonHeld ? Gesture.DRAG : Gesture.PRESS;
    buttonHeld = action.getActionType() == MouseActionType.CLICK_DOWN;
    Gesture gesture =
        switch (action.getActionType()) {
          case CLICK_DOWN -> leftButton ? press : null;
          case DRAG -> leftButton ? Gesture.DRAG : null;
          case SCROLL_UP -> Gesture.WHEEL_UP;
          case SCROLL_DOWN -> Gesture.WHEEL_DOWN;
          default -> null;
        };
    return gesture == null
        ? Signal.TICK
        : new Event.Mouse(gesture, action.getPosition().getColumn(), action.getPosition().getRow());
  }

  /**
   * Feeds the decoder one character at a time. It waits in {@code ready}, because the decoder's own
   * time-out would delay every Esc by a quarter of a second.
   */
  private final class DecoderInput extends Reader {
    @Override
    public boolean ready() {
      return typed.peek(nextCharacterMillis) >= 0;
    }

    @Override
    public int read(char[] buffer, int offset, int length) {
      int next = typed.take(0);
      if (next < 0) {
        return -1;
      }
      buffer[offset] = (char) next;
      nextCharacterMillis = next == ESCAPE ? LONE_ESCAPE_MILLIS : REST_OF_SEQUENCE_MILLIS;
      return 1;
    }

    @Override
    public void close() {}
  }
}
