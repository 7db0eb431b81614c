package gridsweep.table.printed;

import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Rows of cells, before anything is known of the world that they describe.
 *
 * @param title the lines of text since the table before
 */
public record PrintedTable(String title, List<Row> rows) {
  /**
   * A row of cells. Lines count from 1.
   *
   * @param key the state that the row is about, if it names one
   * @param names each cell's column name, or none at all
   */
  public record Row(@Nullable String key, List<String> names, List<String> cells, int line) {
    public Row(@Nullable String key, List<String> cells, int line) {
      this(key, List.of(), cells, line);
    }

    public boolean hasNames() {
      return !names.isEmpty();
    }

    public String requireKey() {
      return Objects.requireNonNull(key);
    }

    /** Returns the cells alone, with no key and no names. */
    public Row bare() {
      return new Row(null, cells, line);
    }

    /** Returns the row with its first cells taken for its key. */
    public Row keyedByFirst(int count) {
      return new Row(
          String.join(",", cells.subList(0, count)),
          names.subList(Math.min(count, names.size()), names.size()),
          cells.subList(count, cells.size()),
          line);
    }

    /** Returns the row with only the cells from {@code from} up to {@code to}, and no names. */
    public Row slice(int from, int to) {
      return new Row(
          key, cells.subList(Math.min(from, cells.size()), Math.min(to, cells.size())), line);
    }
  }

  public int line() {
    return rows.get(0).line();
  }

  public boolean keyed() {
    return rows.get(0).key() != null;
  }

  /** Returns the length that all rows share, or 0. */
  public int width() {
    int first = rows.get(0).cells().size();
    for (Row row : rows) {
      if (row.cells().size() != first) {
        return 0;
      }
    }
    return first;
  }

  public long countCells() {
    long count = 0;
    for (Row row : rows) {
      count += row.cells().size();
    }
    return count;
  }

  public Stream<String> cells() {
    return rows.stream().mapMulti((row, each) -> row.cells().forEach(each));
  }

  public PrintedTable map(UnaryOperator<Row> change) {
    return withRows(new ComputedList<>(rows.size(), i -> change.apply(rows.get(i))));
  }

  public PrintedTable withRows(List<Row> others) {
    return new PrintedTable(title, others);
  }
}
