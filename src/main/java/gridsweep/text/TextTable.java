package gridsweep.text;

import java.util.List;
import org.jline.utils.WCWidth;

/** Lines up plain text in columns: measure every row, then ask for each one's line. */
public final class TextTable {
  private final int[] widths;
  private final boolean[] right;

  public TextTable(int columns) {
    widths = new int[columns];
    right = new boolean[columns];
  }

  public void alignRight(int column) {
    right[column] = true;
  }

  public void measure(List<String> cells) {
    for (int i = 0; i < cells.size(); i++) {
      widths[i] = Math.max(widths[i], width(cells.get(i)));
    }
  }

  public String line(List<String> cells) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < cells.size(); i++) {
      String padding = " ".repeat(widths[i] - width(cells.get(i)));
      line.append(right[i] ? padding : cells.get(i))
          .append(right[i] ? cells.get(i) : padding)
          .append("  ");
    }
    return line.toString().stripTrailing();
  }

  private static int width(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
        return text.codePoints().map(point -> Math.max(0, WCWidth.wcwidth(point))).sum();
      }
    }
    return text.length();
  }
}
