package gridsweep.lab.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The arithmetic of one update, as a small table and what follows from it.
 *
 * @param reads the states whose values the update uses
 */
public record Inspection(
    String title,
    List<String> header,
    List<Row> rows,
    List<String> conclusion,
    Set<Integer> reads) {

  /** A line of the table; {@code chosen} when it decides the result. */
  public record Row(List<String> cells, boolean chosen) {}

  /** Returns an inspection with nothing to add up. */
  public static Inspection remark(String title, String text) {
    return new Inspection(title, List.of(), List.of(), List.of(text), Set.of());
  }

  /** Returns the header and the rows together. */
  public List<List<String>> table() {
    List<List<String>> table = new ArrayList<>();
    if (!header.isEmpty()) {
      table.add(header);
    }
    rows.forEach(row -> table.add(row.cells()));
    return table;
  }
}
