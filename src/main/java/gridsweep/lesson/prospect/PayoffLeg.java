package gridsweep.lesson.prospect;

import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A stretch of a generated route, which pays one of some amounts, each as likely. With a pit, a
 * ledge is one more choice, and leads to the pit or to one of the amounts.
 */
record PayoffLeg(List<Integer> amounts, OptionalInt pit) {
  static PayoffLeg drawn(int count, int centre, int spread, Random random) {
    return new PayoffLeg(
        IntStream.range(0, count)
            .mapToObj(i -> centre - spread + random.nextInt(2 * spread + 1))
            .toList(),
        OptionalInt.empty());
  }

  PayoffLeg withPit(int amount) {
    return new PayoffLeg(amounts, OptionalInt.of(amount));
  }

  PayoffLeg shifted(int by) {
    return new PayoffLeg(
        amounts.stream().map(amount -> amount + by).toList(),
        pit.stream().map(amount -> amount + by).findAny());
  }

  int cells() {
    return amounts.size() + (pit.isPresent() ? 2 : 0);
  }

  double mean() {
    return moment(1);
  }

  double deviation() {
    return Math.sqrt(Math.max(0, moment(2) - mean() * mean()));
  }

  private double moment(int power) {
    double fall = pit.isPresent() ? 1.0 / ((amounts.size() + 1) * (amounts.size() + 1)) : 0;
    double usual =
        amounts.stream().mapToDouble(amount -> Math.pow(amount, power)).average().orElse(0);
    return (1 - fall) * usual + fall * Math.pow(pit.orElse(0), power);
  }
}
