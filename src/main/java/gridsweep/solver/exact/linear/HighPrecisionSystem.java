package gridsweep.solver.exact.linear;

import gridsweep.solver.ActionValues;
import gridsweep.solver.Model;
import gridsweep.solver.exact.graph.Cancellation;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** A model's equations in fixed-point numbers with hundreds of bits after the point. */
public final class HighPrecisionSystem {
  private static final int MANTISSA_BITS = 52;

  private final Model model;
  private final int bits;
  private final BigInteger gamma;
  private final BigInteger discountLoss;
  private long products;

  private record Coefficient(int place, BigInteger weight) {}

  /** A state's value in terms of the states eliminated after it. */
  private record Equation(List<Coefficient> entries, BigInteger reward, BigInteger ending) {}

  public HighPrecisionSystem(Model model, int bits) {
    this.model = model;
    this.bits = bits;
    gamma = toFixed(model.gamma());
    discountLoss = toFixed(1).subtract(gamma);
  }

  /** Returns the advantages q − v of some values, each rounded only once. */
  public static ActionValues advantages(Model model, double[] values) {
    HighPrecisionSystem system = new HighPrecisionSystem(model, 256);
    BigInteger[] exact = Arrays.stream(values).mapToObj(system::toFixed).toArray(BigInteger[]::new);
    return (s, a) -> {
      Cancellation.check();
      return system.toDouble(system.advantage(exact, s, a));
    };
  }

  public long products() {
    return products;
  }

  public double toDouble(BigInteger number) {
    int dropped = Math.max(0, number.bitLength() - 2 * MANTISSA_BITS);
    return Math.scalb(number.shiftRight(dropped).doubleValue(), dropped - bits);
  }

  /** Returns q − v. */
  public BigInteger advantage(BigInteger[] values, int s, int a) {
    BigInteger sum = reward(s, a).subtract(times(discountLoss, values[s]));
    for (int o = 0; o < model.outcomes(s, a); o++) {
      int next = model.next(s, a, o);
      BigInteger there = next == Model.END ? BigInteger.ZERO : values[next];
      sum = sum.add(times(weight(s, a, o), there.subtract(values[s])));
    }
    return sum;
  }

  /**
   * Returns a policy's values when every step pays a bonus, unless the policy seems never to end.
   *
   * @param order the non-terminal states, in the order in which to eliminate them
   */
  public Optional<BigInteger[]> solve(int[] actions, int[] order, BigInteger bonus) {
    int[] place = new int[model.states()];
    for (int k = 0; k < order.length; k++) {
      place[order[k]] = k;
    }
    List<Equation> rows = new ArrayList<>();
    BigInteger[] weights = new BigInteger[order.length];
    Arrays.fill(weights, BigInteger.ZERO);
    for (int s : order) {
      Optional<Equation> row = reduce(s, actions[s], bonus, place, rows, weights);
      if (row.isEmpty()) {
        return Optional.empty();
      }
      rows.add(row.get());
    }
    BigInteger[] values = new BigInteger[place.length];
    Arrays.fill(values, BigInteger.ZERO);
    for (int k = order.length - 1; k >= 0; k--) {
      BigInteger value = rows.get(k).reward;
      for (Coefficient entry : rows.get(k).entries) {
        value = value.add(times(entry.weight, values[order[entry.place]]));
      }
      values[order[k]] = value;
    }
    return Optional.of(values);
  }

  /** Substitutes the earlier rows into a state's own. {@code weights} is zeroed scratch space. */
  private Optional<Equation> reduce(
      int s, int a, BigInteger bonus, int[] place, List<Equation> earlier, BigInteger[] weights) {
    Cancellation.check();
    BitSet held = new BitSet();
    BigInteger reward = reward(s, a).add(bonus);
    BigInteger ending = discountLoss;
    for (int o = 0; o < model.outcomes(s, a); o++) {
      int next = model.next(s, a, o);
      if (model.ends(next)) {
        ending = ending.add(weight(s, a, o));
      } else {
        held.set(place[next]);
        weights[place[next]] = weights[place[next]].add(weight(s, a, o));
      }
    }
    List<Coefficient> later = new ArrayList<>();
    for (int k = held.nextSetBit(0); k >= 0; k = held.nextSetBit(k + 1)) {
      BigInteger share = weights[k];
      weights[k] = BigInteger.ZERO;
      if (k > place[s]) {
        later.add(new Coefficient(k, share));
      } else if (k < place[s]) {
        reward = reward.add(times(share, earlier.get(k).reward));
        ending = ending.add(times(share, earlier.get(k).ending));
        for (Coefficient entry : earlier.get(k).entries) {
          held.set(entry.place);
          weights[entry.place] = weights[entry.place].add(times(share, entry.weight));
        }
      }
    }
    BigInteger leaving = later.stream().map(Coefficient::weight).reduce(ending, BigInteger::add);
    if (leaving.signum() == 0) {
      return Optional.empty();
    }
    BigInteger inverse = BigInteger.ONE.shiftLeft(2 * bits).divide(leaving);
    later.replaceAll(entry -> new Coefficient(entry.place, times(entry.weight, inverse)));
    return Optional.of(new Equation(later, times(reward, inverse), times(ending, inverse)));
  }

  /** Returns the mean reward. The model's own is rounded, unless all outcomes pay the same. */
  private BigInteger reward(int s, int a) {
    // Chances miss 1 by their rounding, and that share stays put. Undiscounted, it must pay
    // nothing, or a policy of 1e13 steps would collect it.
    double rounded = model.gamma() < 1 ? model.expectedReward(s, a) : 0;
    BigInteger sum = toFixed(rounded);
    for (int o = 0; o < model.outcomes(s, a); o++) {
      if (model.reward(s, a, o) != rounded) {
        BigInteger excess = toFixed(model.reward(s, a, o)).subtract(toFixed(rounded));
        sum = sum.add(times(toFixed(model.probability(s, a, o)), excess));
      }
    }
    return sum;
  }

  private BigInteger weight(int s, int a, int o) {
    return times(gamma, toFixed(model.probability(s, a, o)));
  }

  private BigInteger times(BigInteger a, BigInteger b) {
    products++;
    return a.multiply(b).shiftRight(bits);
  }

  private BigInteger toFixed(double number) {
    int exponent = Math.getExponent(number) - MANTISSA_BITS;
    return BigInteger.valueOf((long) Math.scalb(number, -exponent)).shiftLeft(bits + exponent);
  }
}
