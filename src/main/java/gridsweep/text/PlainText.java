package gridsweep.text;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;

/** Makes text from a user safe to show in a terminal. */
public final class PlainText {
  private static final int LONGEST_QUOTE = 40;

  private PlainText() {}

  /** One line of text: tabs and line ends become spaces, and other control characters go. */
  public static String clean(String text) {
    int safe = 0;
    while (safe < text.length() && !isControl(text.charAt(safe))) {
      safe++;
    }
    if (safe == text.length()) {
      return text;
    }
    StringBuilder clean = new StringBuilder(text.length()).append(text, 0, safe);
    for (int i = safe; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '\n' || c == '\t') {
        clean.append(' ');
      } else if (!isControl(c)) {
        clean.append(c);
      }
    }
    return clean.toString();
  }

  /** A name without control characters or space around it, and with its accents composed. */
  public static String tidy(String name) {
    for (int i = 0; i < name.length(); i++) {
      if (name.charAt(i) <= ' ' || name.charAt(i) > '~') {
        return Normalizer.normalize(
            clean(name).replace('\u00a0', ' ').strip(), Normalizer.Form.NFC);
      }
    }
    return name;
  }

  /** The text in double quotes for a message, cut short if it is long. */
  public static String quote(String text) {
    boolean fits = text.codePointCount(0, text.length()) <= LONGEST_QUOTE;
    String shown =
        fits ? text : text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "...";
    return '"' + clean(shown) + '"';
  }

  /** Spells a constant as users type it: IN_PLACE becomes {@code in-place}. */
  public static String label(Object constant) {
    return constant.toString().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Joins the first items, and counts the rest. */
  public static String list(List<String> items, String separator, int most) {
    return items.size() <= most
        ? String.join(separator, items)
        : String.join(separator, items.subList(0, most))
            + separator
            + "and "
            + (items.size() - most)
            + " more";
  }

  /** C0 and C1 controls, line separators, and the marks that reverse the direction of text. */
  private static boolean isControl(char c) {
    return Character.isISOControl(c)
        || (c >= 0x2028 && c <= 0x202e)
        || (c >= 0x2066 && c <= 0x2069);
  }
}
