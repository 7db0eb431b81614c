package gridsweep.solver.exact;

import gridsweep.solver.Model;
import java.util.BitSet;
import java.util.Locale;
import java.util.Optional;

/** The sentences of {@link SolverResult#notes}. */
public final class Notes {
  private Notes() {}

  public static Optional<String> endlessLoss(EndComponentReduction reduction) {
    BitSet states = reduction.minusInfinity();
    return states.isEmpty()
        ? Optional.empty()
        : Optional.of(
            some(reduction.model(), states)
                + " may lose reward for ever, which at gamma 1 is worth -inf.");
  }

  public static String refined(String method) {
    return "Some values lie too near to 0, or to r/(1 - gamma), for the error bound to tell their"
        + " actions apart, so auto found those digits after "
        + method
        + " had stopped.";
  }

  static String rounding(double tolerance, double bound) {
    return String.format(
            Locale.ROOT, "Floating point cannot prove an error of %.1e on this model; ", tolerance)
        + proved(bound);
  }

  static String gaveUp(long sweeps, double bound) {
    return String.format(Locale.ROOT, "The values were still moving after %,d sweeps; ", sweeps)
        + proved(bound);
  }

  static String handedOver(String method, long sweeps) {
    return String.format(
        Locale.ROOT,
        "%s had not reached the tolerance after %,d sweeps, so auto found these values.",
        method,
        sweeps);
  }

  public static String settledElsewhere() {
    return "This table has stopped changing, but these are not the true values: at gamma 1 a free"
        + " loop can hold on to a value that no policy earns.";
  }

  private static String proved(double bound) {
    return Double.isFinite(bound)
        ? String.format(Locale.ROOT, "the error is at most %.1e.", bound * 1.05)
        : "no error bound is known.";
  }

  private static String some(Model model, BitSet states) {
    String first = model.stateName(states.nextSetBit(0));
    return states.cardinality() == 1
        ? "State " + first
        : String.format(Locale.ROOT, "%,d states, such as %s,", states.cardinality(), first);
  }
}
