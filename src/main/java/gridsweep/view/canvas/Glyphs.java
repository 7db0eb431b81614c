package gridsweep.view.canvas;

import gridsweep.view.theme.StyledCharacter;
import java.text.Normalizer;
import org.jline.utils.WCWidth;

/** Makes any text safe to put on a terminal, and measures it. */
public final class Glyphs {
  /** In each entry, the first character stands in for the others. */
  private static final String[] STAND_INS = {
    "+╭╮╰╯┌┐└┘├┤┬┴┼┏┓┗┛╔╗╚╝±✚",
    "-─━╌┄–—−▬",
    "|│┃║┊┆╎↕▏▕▌▐",
    "=═↔≡⇔",
    "^↑▲△▴↥⇡",
    "v↓▼▽▾✓✔√",
    "<←◀◁◂‹«≤",
    ">→▶▷▸►›»≥⇒",
    "/↗↙╱",
    "\\↘↖╲",
    ".·░▁",
    ":▒▂▃",
    "%▓▄▅",
    "#█▆▇■▀",
    "*★•✱◆",
    "o○☆◇◦°∘",
    "@●◉",
    "x×✗✘╳",
    "~…≈",
    "'‘’′",
    "\"“”",
    "gγ",
    "pπ",
    "eε",
    "aα",
    "sσ",
    "SΣ",
    "DΔ",
    "8∞",
    "2²",
    "!≠⚠",
    "[⟦",
    "]⟧"
  };

  private static final char BRAILLE = '⠀';

  /** Enough for any script. A taller stack would cover the row above. */
  private static final int MOST_MARKS = 4;

  private Glyphs() {}

  /**
   * Returns the text with no control characters, and with a question mark for whatever Lanterna and
   * the terminal would measure differently. Each glyph is one char, followed by its combining
   * marks.
   */
  public static String clean(String text) {
    if (isPlain(text)) {
      return text;
    }
    StringBuilder clean = new StringBuilder();
    int marks = MOST_MARKS;
    for (int point : Normalizer.normalize(text, Normalizer.Form.NFC).codePoints().toArray()) {
      int width =
          Character.getType(point) == Character.COMBINING_SPACING_MARK ? 1 : WCWidth.wcwidth(point);
      if (Character.isWhitespace(point)) {
        clean.append(' ');
        marks = MOST_MARKS;
      } else if (Character.isBmpCodePoint(point) && isMark((char) point)) {
        clean.append(marks++ < MOST_MARKS ? Character.toString(point) : "");
      } else if (width > 0 && Character.getType(point) != Character.FORMAT) {
        boolean safe = Character.isBmpCodePoint(point) && !Character.isSurrogate((char) point);
        clean.append(safe && width == width((char) point) ? (char) point : '?');
        marks = 0;
      }
    }
    return clean.toString();
  }

  /** Variation selectors are left out, because they change the width of the glyph before them. */
  private static boolean isMark(char glyph) {
    return glyph >= '\u0300'
        && Character.getType(glyph) == Character.NON_SPACING_MARK
        && (glyph < '\ufe00' || glyph > '\ufe0f');
  }

  private static boolean isPlain(String text) {
    for (int i = 0; i < text.length(); i++) {
      char glyph = text.charAt(i);
      boolean arrowOrLine = (glyph >= '←' && glyph <= '↙') || (glyph >= '─' && glyph <= '▟');
      if ((glyph < ' ' || glyph > '~') && !arrowOrLine) {
        return false;
      }
    }
    return true;
  }

  public static int width(char glyph) {
    if (isMark(glyph)) {
      return 0;
    }
    return StyledCharacter.isWide(glyph) ? 2 : 1;
  }

  /** Returns the columns that clean text takes. */
  public static int width(String clean) {
    int width = 0;
    for (int i = 0; i < clean.length(); i++) {
      width += width(clean.charAt(i));
    }
    return width;
  }

  /** Returns the longest start of clean text that fits. */
  public static String head(String clean, int width) {
    int end = 0;
    int used = 0;
    while (end < clean.length() && used + width(clean.charAt(end)) <= width) {
      used += width(clean.charAt(end++));
    }
    return clean.substring(0, end);
  }

  public static char ascii(char glyph) {
    if (glyph <= '~') {
      return glyph;
    }
    if (isBraille(glyph)) {
      boolean upper = ((glyph - BRAILLE) & 0x1b) != 0;
      boolean lower = ((glyph - BRAILLE) & 0xe4) != 0;
      return " .':".charAt((upper ? 2 : 0) + (lower ? 1 : 0));
    }
    for (String entry : STAND_INS) {
      if (entry.indexOf(glyph) >= 0) {
        return entry.charAt(0);
      }
    }
    char unaccented = Normalizer.normalize(String.valueOf(glyph), Normalizer.Form.NFKD).charAt(0);
    return unaccented <= '~' ? unaccented : '?';
  }

  static boolean isBraille(char glyph) {
    return glyph >= BRAILLE && glyph <= BRAILLE + 0xff;
  }
}
