package gridsweep.table;

import gridsweep.io.BadInputException;
import gridsweep.text.PlainText;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads one file's numbers, whose decimal mark may be a point or a comma. A number such as 1,500
 * could be grouped in thousands, so it is accepted only where the rest of the file shows it is not.
 */
final class DecimalMarks {
  private static final Pattern GROUPED =
      Pattern.compile("[-+−]?[1-9]\\d{0,2}([.,\\h'])\\d{3}(?:\\1\\d{3})*+(?:(?!\\1)[.,]\\d+)?");

  private record AmbiguousNumber(String number, long line) {}

  private final String source;
  private final boolean commaIsUsual;
  private boolean sawDecimalPoint;
  private boolean sawDecimalComma;
  private @Nullable AmbiguousNumber ambiguousPoint;
  private @Nullable AmbiguousNumber ambiguousComma;

  DecimalMarks(String source, boolean commaIsUsual) {
    this.source = source;
    this.commaIsUsual = commaIsUsual;
  }

  /** The number in a cell, or NaN. */
  double parse(CsvCell cell, long line) {
    double number = Numerals.decimal(cell.chars(), cell.length());
    // Once a decimal point has been seen, only a number such as 1.500 can tell anything new.
    boolean threeDecimals = cell.length() > 4 && cell.chars()[cell.length() - 4] == '.';
    boolean known =
        sawDecimalPoint && !(threeDecimals && ambiguousPoint == null && Math.abs(number) >= 1);
    return known && !Double.isNaN(number) ? number : parse(cell.text(), line);
  }

  private double parse(String cell, long line) {
    int comma = cell.indexOf(',');
    int mark = Math.max(comma, cell.indexOf('.'));
    double number = Numerals.parse(comma < 0 ? cell : cell.replace(',', '.'));
    if (Double.isNaN(number)) {
      var grouped = GROUPED.matcher(cell);
      return grouped.matches() ? parse(cell.replace(grouped.group(1), ""), line) : number;
    }
    if (mark >= 0) {
      boolean ambiguous =
          cell.length() - mark == 4 && Math.abs(number) >= 1 && Numerals.couldBeThousands(cell);
      if (!ambiguous) {
        sawDecimalComma |= comma >= 0;
        sawDecimalPoint |= comma < 0;
      } else if (comma >= 0 && ambiguousComma == null) {
        ambiguousComma = new AmbiguousNumber(cell, line);
      } else if (comma < 0 && ambiguousPoint == null) {
        ambiguousPoint = new AmbiguousNumber(cell, line);
      }
    }
    return number;
  }

  /** Refuses the file if one of its numbers can still be read in two ways. */
  void finish() {
    boolean pointIsDecimal = !sawDecimalComma && (sawDecimalPoint || !commaIsUsual);
    boolean commaIsDecimal = !sawDecimalPoint && (sawDecimalComma || commaIsUsual);
    refuseUnless(pointIsDecimal, ambiguousPoint);
    refuseUnless(commaIsDecimal, ambiguousComma);
  }

  private void refuseUnless(boolean isDecimal, @Nullable AmbiguousNumber ambiguous) {
    if (ambiguous != null && !isDecimal) {
      String whole = ambiguous.number.replaceAll("[.,]", "");
      throw BadInputException.at(
          source,
          ambiguous.line,
          PlainText.quote(ambiguous.number)
              + " can be read in two ways; write "
              + whole
              + " for the whole number, or "
              + ambiguous.number
              + "0 for the decimal");
    }
  }
}
