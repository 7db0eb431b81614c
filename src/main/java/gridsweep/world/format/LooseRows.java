package gridsweep.world.format;

import gridsweep.table.Numerals;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The first lines of a file with no header, split into cells, to tell what the numbers are. */
record LooseRows(List<List<String>> rows) {
  private static final int MOST_LINES = 12;

  static LooseRows of(String text) {
    if (text.contains("{") || text.strip().lines().skip(1).anyMatch(line -> line.contains("="))) {
      return new LooseRows(List.of());
    }
    List<List<String>> rows =
        text.lines()
            .limit(MOST_LINES)
            .map(line -> line.replaceFirst("^\\w+\\h*=", "").replace("' '", "_"))
            .map(
                line ->
                    Stream.of(line.split("[\\s,;|\\[\\]'\"]"))
                        .filter(cell -> !cell.isEmpty())
                        .toList())
            .filter(row -> row.size() > 1)
            .toList();
    // The last line may have been cut, and the first may be a title or the names of columns.
    int width = rows.isEmpty() ? 0 : rows.get((rows.size() - 1) / 2).size();
    return new LooseRows(rows.stream().filter(row -> row.size() == width).toList());
  }

  /** Whether the rows are probabilities that sum to 1, apart from their labels. */
  boolean isStochasticMatrix() {
    List<List<Double>> numbers =
        rows.stream()
            .map(row -> row.stream().map(Numerals::parse).filter(Double::isFinite).toList())
            .filter(row -> !row.isEmpty())
            .toList();
    return numbers.stream().flatMap(List::stream).anyMatch(p -> p > 0 && p < 1)
        && numbers.stream().flatMap(List::stream).noneMatch(p -> p < 0)
        && numbers.stream()
            .allMatch(
                row ->
                    row.size() > 1 && Math.abs(row.stream().mapToDouble(p -> p).sum() - 1) < 0.02);
  }

  /** Whether each row is a state, then more names, with a column of probabilities. */
  boolean isTransitions() {
    int width = rows.isEmpty() ? 0 : rows.get(0).size();
    return width <= 6
        && rows.stream().allMatch(row -> row.get(0).matches("(?U)[\\p{Alnum}]\\w*"))
        && IntStream.range(2, width).anyMatch(this::holdsProbabilities);
  }

  private boolean holdsProbabilities(int column) {
    return rows.stream().map(row -> Numerals.parse(row.get(column))).allMatch(p -> p > 0 && p <= 1)
        && rows.stream().anyMatch(row -> row.get(column).matches(".*[./%].*"));
  }

  /** Whether the cells are numbers, apart from marks for walls and starts. */
  boolean isNumberGrid() {
    List<String> cells = rows.stream().flatMap(List::stream).toList();
    return cells.stream().anyMatch(cell -> Double.isFinite(Numerals.parse(cell)))
        && cells.stream()
            .allMatch(
                cell ->
                    cell.matches("(?i).|none|null|nan|na")
                        || Double.isFinite(Numerals.parse(cell)));
  }
}
