package gridsweep.terminal;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.input.AltAndCharacterPattern;
import com.googlecode.lanterna.input.BasicCharacterPattern;
import com.googlecode.lanterna.input.CharacterPattern;
import com.googlecode.lanterna.input.CharacterPattern.Matching;
import com.googlecode.lanterna.input.CtrlAltAndCharacterPattern;
import com.googlecode.lanterna.input.CtrlAndCharacterPattern;
import com.googlecode.lanterna.input.EscapeSequenceCharacterPattern;
import com.googlecode.lanterna.input.KeyDecodingProfile;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.input.MouseAction;
import com.googlecode.lanterna.input.MouseActionType;
import com.googlecode.lanterna.input.MouseCharacterPattern;
import com.googlecode.lanterna.input.NormalCharacterPattern;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Lanterna's key patterns, plus SGR mouse reports and bracketed paste. Its default profile is not
 * used, because that would share one mouse's state between all the players on a server.
 */
final class KeyPatterns implements KeyDecodingProfile {
  /** The marker that a terminal sends before pasted text. */
  static final class PasteStart extends KeyStroke {
    PasteStart() {
      super(KeyType.Unknown);
    }
  }

  private static final int LONGEST_SEQUENCE = 32;

  /** The second bracket is in the Linux console's function keys. */
  private static final Pattern SEQUENCE = Pattern.compile("\033[\\[O]\\[?[ -?]*([@-~])?");

  private static final Pattern SGR_MOUSE =
      Pattern.compile("\033\\[<(\\d{1,3});(\\d{1,5});(\\d{1,5})([Mm])");

  /** Where two patterns match the same characters, the later one wins. */
  @Override
  public List<CharacterPattern> getPatterns() {
    return List.of(
        typed -> typed.size() == 1 ? new Matching(new KeyStroke(KeyType.Unknown)) : null,
        new NormalCharacterPattern(),
        new CtrlAndCharacterPattern(),
        new AltAndCharacterPattern(),
        new CtrlAltAndCharacterPattern(),
        KeyPatterns::anySequence,
        new NamedKeys(),
        new MouseCharacterPattern(),
        KeyPatterns::sgrMouse,
        pattern(new PasteStart(), "\033[200~"),
        pattern(new KeyStroke(KeyType.Escape), "\033"),
        pattern(new KeyStroke(KeyType.Tab), "\t"),
        pattern(new KeyStroke(KeyType.Enter), "\n"),
        pattern(new KeyStroke(KeyType.Backspace), "\b"),
        pattern(new KeyStroke(KeyType.Backspace), "\177"),
        // The keypad's Enter, and the Linux console's Shift-Tab.
        pattern(new KeyStroke(KeyType.Enter), "\033OM"),
        pattern(new KeyStroke(KeyType.ReverseTab), "\033\t"));
  }

  private static CharacterPattern pattern(KeyStroke key, String characters) {
    return new BasicCharacterPattern(key, characters.toCharArray());
  }

  /** Takes an unknown or unfinished sequence whole. Lanterna would read its tail as keys. */
  private static @Nullable Matching anySequence(List<Character> typed) {
    Matcher sequence = SEQUENCE.matcher(StringUtils.join(typed, ""));
    if (!sequence.matches()) {
      return null;
    }
    boolean unfinished = sequence.group(1) == null && typed.size() < LONGEST_SEQUENCE;
    return new Matching(unfinished, new KeyStroke(KeyType.Unknown));
  }

  private static @Nullable Matching sgrMouse(List<Character> typed) {
    Matcher report = SGR_MOUSE.matcher(StringUtils.join(typed, ""));
    if (!report.matches()) {
      return null;
    }
    int shiftAltAndCtrl = 4 | 8 | 16;
    int code = Integer.parseInt(report.group(1)) & ~shiftAltAndCtrl;
    MouseActionType action =
        switch (code) {
          case 0, 1, 2 ->
              report.group(4).equals("M")
                  ? MouseActionType.CLICK_DOWN
                  : MouseActionType.CLICK_RELEASE;
          case 32, 33, 34 -> MouseActionType.DRAG;
          case 64 -> MouseActionType.SCROLL_UP;
          case 65 -> MouseActionType.SCROLL_DOWN;
          default -> MouseActionType.MOVE;
        };
    TerminalPosition position =
        new TerminalPosition(
            Integer.parseInt(report.group(2)) - 1, Integer.parseInt(report.group(3)) - 1);
    return new Matching(new MouseAction(action, (code & 3) + 1, position));
  }

  /** Arrows, Home, End and the like. */
  private static final class NamedKeys extends EscapeSequenceCharacterPattern {
    NamedKeys() {
      // As rxvt sends them.
      stdMap.put(7, KeyType.Home);
      stdMap.put(8, KeyType.End);
    }

    @Override
    public @Nullable Matching match(List<Character> typed) {
      return typed.size() < LONGEST_SEQUENCE ? super.match(typed) : null;
    }

    /** Lanterna reads ESC O A as PuTTY's Ctrl-Up. It is plain Up on Windows and in keypad mode. */
    @Override
    protected KeyStroke getKeyStrokeRaw(
        char first, int number, int modifiers, char last, boolean alt) {
      return super.getKeyStrokeRaw('[', number, modifiers, last, alt);
    }
  }
}
