package gridsweep.table;

import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Keeps a spreadsheet from running a cell or changing a name, with an apostrophe that reading the
 * cell removes again.
 */
public final class SpreadsheetText {
  private static final Pattern SIGNED_NUMBER =
      Pattern.compile("[-+]\\d+(\\.\\d+)?([eE][-+]?\\d+)?");
  private static final Pattern FORMULA = Pattern.compile("[' \"]*+[-=+@].");

  /** Where a semicolon is the separator, a new cell begins after each one. */
  private static final Pattern INNER_FORMULA = Pattern.compile(";(?=[' \"]*+[-=+@])");

  private static final Pattern INNER_APOSTROPHE = Pattern.compile(";'(?=[' \"]*+[-=+@])");

  /** Numbers, dates, times and truth values, unless they are saved again as they stand. */
  private static final Pattern CONVERTED =
      Pattern.compile(
          "(?i)(?!(0|-?[1-9]\\d{0,10})$)'*+(?:[($€]?[-+.,]?\\d[-+\\d.,:/e]*+ ?[%)$€]?|true|false"
              + "|(\\d++[- ]?)?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[- ]?\\d++)");

  private SpreadsheetText() {}

  /** Escapes formulas. Numbers stay numbers. */
  static String escape(String text) {
    String inner = text.indexOf(';') < 0 ? text : INNER_FORMULA.matcher(text).replaceAll(";'");
    return isFormula(text) ? "'" + inner : inner;
  }

  /** Escapes formulas, and also names such as 007 or 1/2, which would come back changed. */
  static String escapeName(String name) {
    return isConverted(name) ? "'" + name : escape(name);
  }

  /**
   * Escapes only what a spreadsheet would convert, for a cell that {@link CsvWriter} is to write.
   */
  public static String keptAsText(String text) {
    return isConverted(text) && !isFormula(text) ? "'" + text : text;
  }

  static String unescape(String cell) {
    if (cell.indexOf('\'') < 0) {
      return cell;
    }
    String rest = cell.substring(1);
    boolean escaped = cell.startsWith("'") && (isFormula(rest) || isConverted(rest));
    return INNER_APOSTROPHE.matcher(escaped ? rest : cell).replaceAll(";");
  }

  private static boolean isFormula(String text) {
    return !text.isEmpty()
        && !Character.isLetterOrDigit(text.charAt(0))
        && FORMULA.matcher(text).lookingAt()
        && !SIGNED_NUMBER.matcher(text).matches();
  }

  private static boolean isConverted(String name) {
    boolean possible =
        !StringUtils.isAlpha(name)
            || name.equalsIgnoreCase("true")
            || name.equalsIgnoreCase("false");
    return possible
        && !Coordinates.isDigits(name, 0, name.length())
        && CONVERTED.matcher(name).matches();
  }
}
