package gridsweep.solver.dp;

import gridsweep.solver.Model;
import java.util.BitSet;

/** Values that would be shown as 0, only because their rewards are far off or unlikely. */
final class FaintValues {
  private FaintValues() {}

  /** Returns the size below which a value is faint. */
  static double limit(double tolerance) {
    return Math.min(1e-6, tolerance);
  }

  static BitSet among(Model model, double[] values, double tolerance) {
    double limit = limit(tolerance);
    BitSet faint = new BitSet();
    for (int s = 0; s < values.length; s++) {
      if (values[s] != 0 && Math.abs(values[s]) < limit && !cancels(model, s, limit)) {
        faint.set(s);
      }
    }
    return faint;
  }

  /** A 0 that is the sum of large gains and losses comes out as noise, and is not faint. */
  private static boolean cancels(Model model, int s, double limit) {
    for (int a = 0; a < model.actions(s); a++) {
      if (Math.abs(model.expectedReward(s, a)) < limit) {
        return false;
      }
    }
    return true;
  }
}
