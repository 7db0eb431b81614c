package gridsweep.solver;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rule for probabilities that people type. They must sum to 1, unless rounding to the digits
 * that they have explains the gap: 0.333 three times will do, and 0.999 alone will not.
 */
final class Probabilities {
  /** The gap that arithmetic in double precision may leave. */
  private static final double DOUBLE_ERROR = 1e-11;

  /** The gap that arithmetic in single precision may leave, in numbers that show its digits. */
  static final double FLOAT_ERROR = 1e-6;

  private static final int FLOAT_DIGITS = 7;

  /** Past this gap, 0.2 among numbers such as 0.33 counts as exact, and not as a rounded 0.20. */
  private static final double SMALL_GAP = 0.001;

  /** Past this gap, a missing outcome is likelier than rounding. */
  private static final double LARGEST_GAP = 0.02;

  /** A number that needs this many digits was computed, and not rounded. */
  private static final int COMPUTED_DIGITS = 13;

  private static final double[] POWERS_OF_TEN =
      IntStream.range(0, 23).mapToDouble(exponent -> Math.pow(10, exponent)).toArray();

  /** How many digits a number needs: 0.025 has three decimals, of which two are significant. */
  private record Digits(int decimals, int significant) {
    static Digits of(double number) {
      if (number == 0) {
        return new Digits(0, 0);
      }
      int decimals = COMPUTED_DIGITS - 1 - (int) Math.floor(Math.log10(number));
      int zeros = 0;
      for (long rest = Math.round(number * powerOfTen(decimals)); rest % 10 == 0; rest /= 10) {
        zeros++;
      }
      return new Digits(decimals - zeros, Math.max(1, COMPUTED_DIGITS - zeros));
    }
  }

  private Probabilities() {}

  private static double powerOfTen(int exponent) {
    return exponent < POWERS_OF_TEN.length ? POWERS_OF_TEN[exponent] : Math.pow(10, exponent);
  }

  /** Rescales a range of probabilities to a sum of 1, or returns why that would be a guess. */
  static @Nullable String normalise(double[] chances, int from, int to) {
    double sum = 0;
    for (int i = from; i < to; i++) {
      if (!(chances[i] >= 0)) {
        return outOfRange(chances[i]);
      }
      sum += chances[i];
    }
    if (!isRounded(sum, chances, from, to)) {
      return describe(sum);
    }
    rescale(sum, chances, from, to);
    return null;
  }

  static void rescale(double sum, double[] chances, int from, int to) {
    // A sum that is off by its last bits alone stays, so that a model survives export and import.
    if (Math.abs(sum - 1) > (to - from) * 0x1p-53) {
      for (int i = from; i < to; i++) {
        chances[i] /= sum;
      }
    }
  }

  /** Whether probabilities with this sum could have summed to 1 before they were rounded. */
  static boolean isRounded(double sum, double[] chances, int from, int to) {
    double gap = Math.abs(sum - 1);
    return gap <= DOUBLE_ERROR
        || (gap <= LARGEST_GAP + DOUBLE_ERROR && digitsExplain(gap, chances, from, to));
  }

  private static boolean digitsExplain(double gap, double[] chances, int from, int to) {
    List<Digits> rounded = new ArrayList<>();
    int longOnes = 0;
    int decimals = 0;
    int significant = 0;
    for (int i = from; i < to; i++) {
      Digits p = Digits.of(chances[i]);
      longOnes += p.significant >= FLOAT_DIGITS ? 1 : 0;
      if (p.decimals > 0 && p.significant < COMPUTED_DIGITS) {
        rounded.add(p);
        decimals = Math.max(decimals, p.decimals);
        significant = Math.max(significant, p.significant);
      }
    }
    if (gap <= FLOAT_ERROR && longOnes > 1) {
      return true;
    }
    // All were rounded alike: to a number of decimals, or to three or more significant digits.
    double errorOfAll = 0;
    double errorOfLongest = 0;
    for (Digits p : rounded) {
      int place =
          significant < 3 ? decimals : Math.min(decimals, p.decimals + significant - p.significant);
      double error = 0.5 / powerOfTen(place);
      errorOfAll += error;
      errorOfLongest += place == p.decimals ? error : 0;
    }
    return gap <= SMALL_GAP + DOUBLE_ERROR
        ? gap < errorOfAll - DOUBLE_ERROR || gap <= errorOfLongest + DOUBLE_ERROR
        : significant > 1 && gap < errorOfLongest - DOUBLE_ERROR;
  }

  static String describe(double sum) {
    BigDecimal shown =
        new BigDecimal(Math.min(sum, Double.MAX_VALUE), new MathContext(COMPUTED_DIGITS));
    return "the probabilities sum to " + shown.stripTrailingZeros().toPlainString() + ", not 1";
  }

  static String outOfRange(double chance) {
    return "a probability must be from 0 to 1, not " + chance;
  }
}
