package gridsweep.solver.dp;

import gridsweep.solver.Model;
import gridsweep.solver.Policy;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/** Policy iteration in 300 decimal digits, for γ below 1. It shares no code with the solver. */
final class DecimalOracle {
  static final MathContext DIGITS = new MathContext(300);
  static final BigDecimal ZERO = new BigDecimal("1e-270");

  private DecimalOracle() {}

  /** Returns the optimal values. The first policy only saves time. */
  static BigDecimal[] optimum(Model model, int[] first) {
    int[] actions = first.clone();
    while (true) {
      BigDecimal[] v = values(model, Policy.deterministic(model, actions));
      int[] before = actions.clone();
      for (int s = 0; s < v.length; s++) {
        for (int a = 0; a < model.actions(s); a++) {
          if (q(model, v, s, a).compareTo(q(model, v, s, actions[s]).add(ZERO)) > 0) {
            actions[s] = a;
          }
        }
      }
      if (Arrays.equals(before, actions)) {
        return v;
      }
    }
  }

  static BigDecimal q(Model model, BigDecimal[] v, int s, int a) {
    BigDecimal sum = BigDecimal.ZERO;
    for (int o = 0; o < model.outcomes(s, a); o++) {
      BigDecimal ahead = v[model.next(s, a, o)].multiply(new BigDecimal(model.gamma()));
      sum =
          sum.add(
              ahead
                  .add(new BigDecimal(model.reward(s, a, o)))
                  .multiply(new BigDecimal(model.probability(s, a, o))));
    }
    return sum;
  }

  /** Solves a policy's equations by substitution. The last column of a row is its constant. */
  static BigDecimal[] values(Model model, Policy policy) {
    int n = model.states();
    Map<Integer, TreeMap<Integer, BigDecimal>> rows = new TreeMap<>();
    for (int s = 0; s < n; s++) {
      TreeMap<Integer, BigDecimal> row = equation(model, policy, s);
      while (row.firstKey() < s) {
        Map.Entry<Integer, BigDecimal> term = row.pollFirstEntry();
        rows.get(term.getKey())
            .forEach((j, x) -> row.merge(j, x.multiply(term.getValue(), DIGITS), BigDecimal::add));
      }
      BigDecimal rest = BigDecimal.ONE.subtract(row.getOrDefault(s, BigDecimal.ZERO));
      row.remove(s);
      row.replaceAll((j, x) -> x.divide(rest, DIGITS));
      rows.put(s, row);
    }
    BigDecimal[] v = new BigDecimal[n + 1];
    v[n] = BigDecimal.ONE;
    for (int s = n - 1; s >= 0; s--) {
      v[s] =
          rows.get(s).entrySet().stream()
              .map(term -> term.getValue().multiply(v[term.getKey()], DIGITS))
              .reduce(BigDecimal.ZERO, BigDecimal::add);
    }
    return Arrays.copyOf(v, n);
  }

  private static TreeMap<Integer, BigDecimal> equation(Model model, Policy policy, int s) {
    TreeMap<Integer, BigDecimal> row = new TreeMap<>(Map.of(model.states(), BigDecimal.ZERO));
    for (int a = 0; a < model.actions(s); a++) {
      for (int o = 0; policy.probability(s, a) > 0 && o < model.outcomes(s, a); o++) {
        BigDecimal p = new BigDecimal(policy.probability(s, a) * model.probability(s, a, o));
        row.merge(model.next(s, a, o), p.multiply(new BigDecimal(model.gamma())), BigDecimal::add);
        row.merge(
            model.states(), p.multiply(new BigDecimal(model.reward(s, a, o))), BigDecimal::add);
      }
    }
    return row;
  }
}
