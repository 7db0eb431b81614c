package gridsweep.cli;

import gridsweep.view.Line;
import gridsweep.view.Role;
import java.util.List;

/** Lines up plain text in columns: measure every row, then ask for each one's line. */
final class TextTable {
  private final int[] widths;
  private final boolean[] right;

  TextTable(int columns) {
    widths = new int[columns];
    right = new boolean[columns];
  }

  void alignRight(int column) {
    right[column] = true;
  }

  void measure(List<String> cells) {
    for (int i = 0; i < cells.size(); i++) {
      widths[i] = Math.max(widths[i], width(cells.get(i)));
    }
  }

  String line(List<String> cells) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < cells.size(); i++) {
      String padding = " ".repeat(widths[i] - width(cells.get(i)));
      line.append(right[i] ? padding + cells.get(i) : cells.get(i) + padding).append("  ");
    }
    return line.toString().stripTrailing();
  }

  private static int width(String text) {
    return Line.of(text, Role.PLAIN).width();
  }
}
