package gridsweep.check.grade;

import gridsweep.check.grade.ValueTable.GivenNumber;
import gridsweep.table.printed.ComputedList;
import gridsweep.table.printed.WrittenNumber;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Each state's numbers. They are kept in flat arrays, since a world can have millions. */
final class GivenNumbers {
  private static final int INTS = 4;
  private static final int DOUBLES = 2;

  private final int[] first;
  private int[] ints;
  private double[] doubles;

  GivenNumbers(int states, IntFunction<List<GivenNumber>> reader) {
    first = new int[states + 1];
    ints = new int[INTS * states];
    doubles = new double[DOUBLES * states];
    for (int state = 0, count = 0; state < states; first[++state] = count) {
      for (GivenNumber entry : reader.apply(state)) {
        put(count++, entry);
      }
    }
  }

  List<GivenNumber> get(int state) {
    int from = first[state];
    return first[state + 1] == from + 1
        ? List.of(at(from))
        : IntStream.range(from, first[state + 1]).mapToObj(this::at).toList();
  }

  Stream<GivenNumber> all() {
    return IntStream.range(0, first[first.length - 1]).mapToObj(this::at);
  }

  List<WrittenNumber> numbers() {
    return new ComputedList<>(first[first.length - 1], index -> at(index).number());
  }

  private void put(int index, GivenNumber entry) {
    if (DOUBLES * index == doubles.length) {
      ints = Arrays.copyOf(ints, 2 * ints.length);
      doubles = Arrays.copyOf(doubles, 2 * doubles.length);
    }
    ints[INTS * index] = entry.state();
    ints[INTS * index + 1] = entry.action();
    ints[INTS * index + 2] = entry.number().decimals();
    ints[INTS * index + 3] = entry.number().digits();
    doubles[DOUBLES * index] = entry.number().value();
    doubles[DOUBLES * index + 1] = entry.expected();
  }

  private GivenNumber at(int index) {
    int at = INTS * index;
    WrittenNumber number = new WrittenNumber(doubles[DOUBLES * index], ints[at + 2], ints[at + 3]);
    return new GivenNumber(ints[at], ints[at + 1], number, doubles[DOUBLES * index + 1]);
  }
}
