package gridsweep.check;

import gridsweep.check.Sheet.Row;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a table's header says about its columns.
 *
 * @param keys the columns that together name a state; none if the rows are simply in order
 * @param answer the column to be checked
 * @param probability the column with each action's chance, or -1
 */
record Headings(List<Integer> keys, int answer, int probability, Content content, int columns) {
  private static final Pattern STATE =
      Pattern.compile("s|states?|stateid|index|cell|zustand|état|estado|");
  private static final Pattern ROW = Pattern.compile("r|row|i|y");
  private static final Pattern COLUMN = Pattern.compile("c|col|column|j|x");
  private static final Pattern VALUE =
      Pattern.compile(
          "v|vs|vpi|vstar|val|(state|optimal)?values?|valuefunction|utility|estimate|wert|valeur|valor");
  private static final Pattern ACTION =
      Pattern.compile("a|pi|pis|(best|optimal)?(action|policy)|aktion|acción");
  private static final Pattern PROBABILITY = Pattern.compile("p|prob|probability");

  /** Returns what the names mean, unless none of them is a value's or an action's. */
  static Optional<Headings> of(List<String> names, @Nullable Content wanted) {
    List<String> plain =
        names.stream()
            .map(name -> name.toLowerCase(Locale.ROOT).replaceAll("[\\s_()*\\[\\]-]", ""))
            .toList();
    int value = find(plain, VALUE);
    int action = find(plain, ACTION);
    if (value < 0 && action < 0) {
      return Optional.empty();
    }
    boolean policy = value < 0 || (action >= 0 && wanted == Content.POLICY);
    return Optional.of(
        new Headings(
            keys(plain),
            policy ? action : value,
            policy ? find(plain, PROBABILITY) : -1,
            policy ? Content.POLICY : Content.VALUES,
            names.size()));
  }

  private static List<Integer> keys(List<String> names) {
    int row = find(names, ROW);
    int column = find(names, COLUMN);
    if (row >= 0 && column >= 0) {
      return List.of(row, column);
    }
    // A column with no name is the index that pandas writes, which gives way to a named one.
    int named = find(names.stream().map(name -> name.isEmpty() ? "?" : name).toList(), STATE);
    int state = named >= 0 ? named : names.get(0).isEmpty() ? 0 : -1;
    return state < 0 ? List.of() : List.of(state);
  }

  private static int find(List<String> names, Pattern pattern) {
    return IntStream.range(0, names.size())
        .filter(i -> pattern.matcher(names.get(i)).matches())
        .findFirst()
        .orElse(-1);
  }

  /** Returns a table's row, with no word if it is an action that is never taken. */
  Row row(List<String> cells, int line) {
    String key = keys.stream().map(column -> cell(cells, column)).collect(Collectors.joining(","));
    boolean never = Figure.parse(cell(cells, probability)).filter(p -> p.value() == 0).isPresent();
    return new Row(
        keys.isEmpty() ? null : key, never ? List.of() : List.of(cell(cells, answer)), line);
  }

  private static String cell(List<String> cells, int column) {
    return column >= 0 && column < cells.size() ? cells.get(column) : "";
  }
}
