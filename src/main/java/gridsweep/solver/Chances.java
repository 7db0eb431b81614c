package gridsweep.solver;

import java.math.BigDecimal;
import java.math.MathContext;
import org.jspecify.annotations.Nullable;

/** The rule for probabilities that people type: 0.333 three times will do. */
final class Chances {
  private static final double FORGIVEN = 0.001 + 1e-12;

  private Chances() {}

  /** Rescales a range of probabilities to a sum of 1, or returns why that would be a guess. */
  static @Nullable String normalise(double[] chances, int from, int to) {
    double sum = 0;
    for (int i = from; i < to; i++) {
      if (!(chances[i] >= 0)) {
        return outOfRange(chances[i]);
      }
      sum += chances[i];
    }
    if (Math.abs(sum - 1) > FORGIVEN) {
      BigDecimal shown = BigDecimal.valueOf(Math.min(sum, Double.MAX_VALUE));
      return "the probabilities sum to "
          + shown.round(new MathContext(9)).stripTrailingZeros().toPlainString()
          + ", not 1";
    }
    // A sum that is off by rounding alone stays, so that a model survives export and import.
    if (Math.abs(sum - 1) > (to - from) * 0x1p-53) {
      for (int i = from; i < to; i++) {
        chances[i] /= sum;
      }
    }
    return null;
  }

  static String outOfRange(double chance) {
    return "a probability must be from 0 to 1, not " + chance;
  }
}
