package gridsweep.table;

import java.util.regex.Pattern;

/** Keeps a spreadsheet from running a cell of text, in a way that reading the cell undoes. */
final class SpreadsheetText {
  private static final Pattern NUMBER = Pattern.compile("[-+]\\d+(\\.\\d+)?");

  private SpreadsheetText() {}

  static String disarm(String text) {
    return needsApostrophe(text) ? "'" + text : text;
  }

  static String restore(String cell) {
    return cell.startsWith("'") && needsApostrophe(cell.substring(1)) ? cell.substring(1) : cell;
  }

  private static boolean needsApostrophe(String text) {
    int first = 0;
    while (first < text.length() && (text.charAt(first) == '\'' || text.charAt(first) == ' ')) {
      first++;
    }
    return first < text.length() - 1
        && "=+-@".indexOf(text.charAt(first)) >= 0
        && !NUMBER.matcher(text).matches();
  }
}
