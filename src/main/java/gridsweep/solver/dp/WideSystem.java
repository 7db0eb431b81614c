package gridsweep.solver.dp;

import gridsweep.solver.Model;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** A model's equations in fixed-point numbers with hundreds of bits after the point. */
final class WideSystem {
  private static final int MANTISSA_BITS = 52;

  private final Model model;
  private final int bits;
  private final BigInteger gamma;
  private final BigInteger discountLeak;
  private long products;

  private record Entry(int place, BigInteger weight) {}

  /** A state's value in terms of the states eliminated after it. */
  private record Row(List<Entry> entries, BigInteger reward, BigInteger leak) {}

  WideSystem(Model model, int bits) {
    this.model = model;
    this.bits = bits;
    gamma = wide(model.gamma());
    discountLeak = wide(1).subtract(gamma);
  }

  long products() {
    return products;
  }

  double narrow(BigInteger number) {
    int dropped = Math.max(0, number.bitLength() - 2 * MANTISSA_BITS);
    return Math.scalb(number.shiftRight(dropped).doubleValue(), dropped - bits);
  }

  /** Returns q − v. */
  BigInteger advantage(BigInteger[] values, int s, int a) {
    BigInteger sum = wide(model.expectedReward(s, a)).subtract(times(discountLeak, values[s]));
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
  Optional<BigInteger[]> solve(int[] actions, int[] order, BigInteger bonus) {
    int[] place = new int[model.states()];
    for (int k = 0; k < order.length; k++) {
      place[order[k]] = k;
    }
    List<Row> rows = new ArrayList<>();
    BigInteger[] weights = new BigInteger[order.length];
    Arrays.fill(weights, BigInteger.ZERO);
    for (int s : order) {
      Optional<Row> row = reduce(s, actions[s], bonus, place, rows, weights);
      if (row.isEmpty()) {
        return Optional.empty();
      }
      rows.add(row.get());
    }
    BigInteger[] values = new BigInteger[place.length];
    Arrays.fill(values, BigInteger.ZERO);
    for (int k = order.length - 1; k >= 0; k--) {
      BigInteger value = rows.get(k).reward;
      for (Entry entry : rows.get(k).entries) {
        value = value.add(times(entry.weight, values[order[entry.place]]));
      }
      values[order[k]] = value;
    }
    return Optional.of(values);
  }

  /** Substitutes the earlier rows into a state's own. {@code weights} is zeroed scratch space. */
  private Optional<Row> reduce(
      int s, int a, BigInteger bonus, int[] place, List<Row> earlier, BigInteger[] weights) {
    Effort.stopIfInterrupted();
    BitSet held = new BitSet();
    BigInteger reward = wide(model.expectedReward(s, a)).add(bonus);
    BigInteger leak = discountLeak;
    for (int o = 0; o < model.outcomes(s, a); o++) {
      int next = model.next(s, a, o);
      if (next == Model.END || model.terminal(next)) {
        leak = leak.add(weight(s, a, o));
      } else {
        held.set(place[next]);
        weights[place[next]] = weights[place[next]].add(weight(s, a, o));
      }
    }
    List<Entry> later = new ArrayList<>();
    for (int k = held.nextSetBit(0); k >= 0; k = held.nextSetBit(k + 1)) {
      BigInteger share = weights[k];
      weights[k] = BigInteger.ZERO;
      if (k > place[s]) {
        later.add(new Entry(k, share));
      } else if (k < place[s]) {
        reward = reward.add(times(share, earlier.get(k).reward));
        leak = leak.add(times(share, earlier.get(k).leak));
        for (Entry entry : earlier.get(k).entries) {
          held.set(entry.place);
          weights[entry.place] = weights[entry.place].add(times(share, entry.weight));
        }
      }
    }
    BigInteger leaving = later.stream().map(Entry::weight).reduce(leak, BigInteger::add);
    if (leaving.signum() == 0) {
      return Optional.empty();
    }
    BigInteger inverse = BigInteger.ONE.shiftLeft(2 * bits).divide(leaving);
    later.replaceAll(entry -> new Entry(entry.place, times(entry.weight, inverse)));
    return Optional.of(new Row(later, times(reward, inverse), times(leak, inverse)));
  }

  private BigInteger weight(int s, int a, int o) {
    return times(gamma, wide(model.probability(s, a, o)));
  }

  private BigInteger times(BigInteger a, BigInteger b) {
    products++;
    return a.multiply(b).shiftRight(bits);
  }

  private BigInteger wide(double number) {
    int exponent = Math.getExponent(number) - MANTISSA_BITS;
    return BigInteger.valueOf((long) Math.scalb(number, -exponent)).shiftLeft(bits + exponent);
  }
}
