package gridsweep.world.format;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import gridsweep.io.Limits;
import gridsweep.table.Numerals;
import gridsweep.text.PlainText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** A rectangular array of up to three dimensions, read from nested lists. A null is all zeros. */
final class NumberArray {
  private static final int MOST_DIMENSIONS = 3;

  private final String name;
  private final List<Integer> shape = new ArrayList<>();
  private final Object root;
  private int dimensions;
  private long count;

  NumberArray(String name, JsonParser json, Limits limits, TableBuilder into) throws IOException {
    this.name = name;
    root = read(0, json, limits, into);
  }

  /** Returns the open list as a row of numbers, or as a list of the lists in it. */
  private Object read(int depth, JsonParser json, Limits limits, TableBuilder into)
      throws IOException {
    if (depth == MOST_DIMENSIONS) {
      throw JsonModelReader.error(json, into, name + " has more than three dimensions");
    }
    if (shape.size() == depth) {
      shape.add(-1);
    }
    List<Object> lists = new ArrayList<>();
    double[] row = new double[4];
    int size = 0;
    for (; json.nextToken() != JsonToken.END_ARRAY; size++) {
      Limits.check(into.notes().file(), ++count, TableBuilder.mostRows(limits), "numbers");
      row = size == row.length ? Arrays.copyOf(row, 2 * size) : row;
      if (json.currentToken() == JsonToken.START_ARRAY && dimensions != depth + 1) {
        while (lists.size() < size) {
          lists.add(List.of());
        }
        lists.add(read(depth + 1, json, limits, into));
      } else if (json.currentToken() != JsonToken.VALUE_NULL) {
        row[size] = Numerals.parse(json.getText());
        if (!Double.isFinite(row[size]) || shape.size() > depth + 1) {
          String expected = shape.size() > depth + 1 ? "a list" : "a number";
          throw JsonModelReader.error(
              json, into, name + " needs " + expected + ", not " + PlainText.quote(json.getText()));
        }
        dimensions = depth + 1;
      }
    }
    int usual = shape.set(depth, size);
    if (size == 0 || (usual >= 0 && usual != size)) {
      String others = usual < 0 ? "" : ", but those before it have " + usual;
      throw JsonModelReader.error(
          json, into, "a list in " + name + " has " + size + " entries" + others);
    }
    return lists.isEmpty() ? Arrays.copyOf(row, size) : lists;
  }

  String name() {
    return name;
  }

  List<Integer> shape() {
    return shape;
  }

  double at(int... indices) {
    Object part = root;
    for (int index : indices) {
      if (part instanceof double[] row) {
        return row[index];
      }
      if (!(part instanceof List<?> lists) || index >= lists.size()) {
        return 0;
      }
      part = lists.get(index);
    }
    return 0;
  }

  @Override
  public String toString() {
    return name + " is " + shape.stream().map(String::valueOf).collect(Collectors.joining("×"));
  }
}
