package gridsweep.check.grade;

import gridsweep.command.Numbers;
import gridsweep.table.printed.WrittenNumber;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The precision to which a table was printed. Printers drop trailing zeros, so the longest number
 * speaks for the rest.
 *
 * @param digits the significant digits kept, if the printer may have kept those and not decimals
 * @param padded whether it is one of gridsweep's grids, which give larger numbers fewer decimals
 * @param exact whether the digits are too few to tell anything, and must be taken as exact
 */
record Rounding(int decimals, int digits, boolean padded, boolean exact) {
  /** So many numbers do not all end in zeros by chance. */
  private static final int MANY = 6;

  private static final int OWN_WIDTH = 9;
  private static final int FEWEST_SIGNIFICANT_DIGITS = 3;

  /** Takes the numbers, and whether the true ones that they stand for differ from each other. */
  static Rounding of(List<WrittenNumber> numbers, boolean hideDifferences) {
    int decimals = decimals(numbers);
    int digits = numbers.stream().mapToInt(WrittenNumber::digits).max().orElse(0);
    boolean padded =
        numbers.stream()
            .allMatch(
                n ->
                    WrittenNumber.parse(Numbers.fit(n.value(), OWN_WIDTH))
                        .filter(own -> own.value() == n.value() && own.decimals() == n.decimals())
                        .isPresent());
    boolean significant =
        digits >= FEWEST_SIGNIFICANT_DIGITS || (digits > 1 && decimals > 2 * digits);
    return new Rounding(
        decimals,
        significant ? digits : Integer.MAX_VALUE,
        padded,
        hideDifferences || digits == 0 || (digits == 1 && decimals <= 0));
  }

  /** Numbers may be rounded first, and then printed longer, as in {@code 2.7000e-04}. */
  private static int decimals(List<WrittenNumber> numbers) {
    int written = numbers.stream().mapToInt(WrittenNumber::decimals).max().orElse(0);
    if (numbers.stream().mapToDouble(WrittenNumber::value).distinct().limit(MANY).count() < MANY) {
      return written;
    }
    return IntStream.range(0, Math.min(written, 10))
        .filter(places -> numbers.stream().allMatch(n -> isRounded(n.value(), places)))
        .limit(1)
        .filter(places -> places >= FEWEST_SIGNIFICANT_DIGITS)
        .findFirst()
        .orElse(written);
  }

  private static boolean isRounded(double value, int places) {
    double scale = Math.pow(10, places);
    return Math.rint(value * scale) / scale == value;
  }

  /** Returns half a unit of a number's last place. */
  double of(WrittenNumber number) {
    if (exact || !Double.isFinite(number.value())) {
      return 0;
    }
    int leading =
        number.digits() == 0 ? Integer.MIN_VALUE : number.digits() - number.decimals() - 1;
    int kept = padded && number.digits() > 0 ? number.decimals() : decimals;
    return Math.pow(10, Math.max(-kept, leading + 1.0 - digits)) / 2;
  }
}
