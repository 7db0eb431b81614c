package gridsweep.table;

import java.util.List;

/**
 * State names such as {@code 0,10}. A spreadsheet takes them for numbers and saves them changed, so
 * a table repeats their two parts in columns of their own.
 */
final class Coordinates {
  private Coordinates() {}

  /** The columns that repeat a column's names; none unless it holds states. */
  static List<String> columnsFor(String heading) {
    return switch (heading) {
      case "state" -> List.of("row", "column");
      case "next" -> List.of("next_row", "next_column");
      default -> List.of();
    };
  }

  static boolean isPair(String name) {
    int comma = name.indexOf(',');
    return comma > 0 && isDigits(name, 0, comma) && isDigits(name, comma + 1, name.length());
  }

  /**
   * The name {@code row,column} if the cell is what a spreadsheet makes of it, or else the cell.
   */
  static String restore(String cell, String row, String column) {
    String pair = row + "," + column;
    if (cell.equals(pair) || !isPair(pair)) {
      return cell;
    }
    double number = Numerals.parse(cell.replace(',', '.'));
    boolean asDecimal =
        number == Numerals.parse(row + "." + column) && cell.length() <= pair.length();
    boolean asThousands = column.length() % 3 == 0 && number == Numerals.parse(row + column);
    return asDecimal || asThousands ? pair : cell;
  }

  static boolean isDigits(String text, int from, int to) {
    for (int i = from; i < to; i++) {
      if (text.charAt(i) < '0' || text.charAt(i) > '9') {
        return false;
      }
    }
    return from < to && to - from < 10 && (to - from == 1 || text.charAt(from) != '0');
  }
}
