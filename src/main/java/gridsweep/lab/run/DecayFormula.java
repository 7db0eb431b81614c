package gridsweep.lab.run;

import gridsweep.command.CommandException;
import gridsweep.command.Numbers;
import gridsweep.formula.Formula;
import gridsweep.formula.FormulaException;
import gridsweep.formula.MathFunctions;
import gridsweep.formula.Scope;
import gridsweep.formula.Values;
import gridsweep.io.BadInputException;
import gridsweep.solver.mc.Decay;
import gridsweep.text.PlainText;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A user's schedule for ε or α: a formula of the episode's number k and the update's number n, such
 * as {@code max(0.05, 0.99^k)} or {@code 1/n}.
 */
public final class DecayFormula implements Decay {
  private static final Pattern USES_K = Pattern.compile("\\bk\\b");
  private static final Pattern USES_N = Pattern.compile("\\bn\\b");

  /** Working a formula out costs as much as dozens of moves, so results are kept. */
  private static final int CACHED = 1 << 14;

  private record Computed(long episode, long update, double value) {}

  private final String text;
  private final Formula formula;
  private final boolean usesK;
  private final boolean usesN;
  private final Scope scope = new Scope(MathFunctions.functions(), "A decay can use k and n.");

  // Threads may overwrite each other's entries, which are immutable.
  private final @Nullable Computed[] cache = new Computed[CACHED];

  DecayFormula(String text) {
    this.text = text;
    usesK = USES_K.matcher(text).find();
    usesN = USES_N.matcher(text).find();
    try {
      formula = Formula.parse(text);
      double first = compute(1, 1);
      if (!(first >= 0 && first <= 1)) {
        throw new CommandException(
            text + " starts at " + Numbers.brief(first) + ", outside 0 to 1.");
      }
    } catch (FormulaException e) {
      throw new CommandException(PlainText.quote(text) + ": " + e.getMessage(), e);
    }
  }

  /** Tells whether a word is meant as a formula, and not as a number. */
  static boolean isMeant(String word) {
    return USES_K.matcher(word).find() || USES_N.matcher(word).find() || word.contains("(");
  }

  boolean countsUpdates() {
    return usesN;
  }

  @Override
  public double at(long episode, long update) {
    long k = usesK ? episode : 1;
    long n = usesN ? update : 1;
    int slot = (int) ((31 * k + n) & (CACHED - 1));
    Computed known = cache[slot];
    if (known == null || known.episode != k || known.update != n) {
      try {
        known = new Computed(k, n, compute(k, n));
      } catch (FormulaException e) {
        String when = "k = " + episode + (usesN ? ", n = " + update : "");
        throw new BadInputException(
            "The formula "
                + PlainText.quote(text)
                + " fails at "
                + when
                + ": "
                + e.getMessage()
                + ".",
            e);
      }
      cache[slot] = known;
    }
    return known.value;
  }

  private double compute(long k, long n) {
    return Values.finite(
        formula.value(scope.withNewBudget().with("k", (double) k).with("n", (double) n)));
  }

  @Override
  public String toString() {
    return text;
  }
}
