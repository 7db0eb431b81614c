package gridsweep.lab.run;

import gridsweep.solver.Backup;
import gridsweep.solver.mc.returns.ReturnHistogram;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The arithmetic of one update, as a small table and what follows from it.
 *
 * @param reads the states whose values the update uses
 * @param backup the update itself, if it is a Bellman backup
 */
public record Inspection(
    String title,
    List<String> header,
    List<TableLine> rows,
    List<String> conclusion,
    Set<Integer> reads,
    @Nullable Spread spread,
    @Nullable Backup backup) {

  /** A state's returns with their mean, and its exact value or NaN. */
  public record Spread(ReturnHistogram returns, double mean, double exact) {}

  public Inspection(
      String title,
      List<String> header,
      List<TableLine> rows,
      List<String> conclusion,
      Set<Integer> reads) {
    this(title, header, rows, conclusion, reads, null, null);
  }

  /** A line of the table; {@code chosen} when it decides the result. */
  public record TableLine(List<String> cells, boolean chosen) {}

  /** Returns an inspection with nothing to add up. */
  public static Inspection remark(String title, String text) {
    return new Inspection(title, List.of(), List.of(), List.of(text), Set.of());
  }

  public static Inspection terminal(String title) {
    return remark(
        title, "The episode has ended here. Nothing more is earned, so the value is always 0.");
  }

  public Inspection with(Spread returns) {
    return new Inspection(title, header, rows, conclusion, reads, returns, backup);
  }

  public Inspection with(Backup explained) {
    return new Inspection(title, header, rows, conclusion, reads, spread, explained);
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
