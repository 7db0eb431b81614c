package gridsweep.world.answer;

import gridsweep.table.ColumnKind;
import gridsweep.table.printed.PrintedTable;
import gridsweep.table.printed.PrintedTable.Row;
import gridsweep.table.printed.WrittenNumber;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Splits a table into the answers that stand side by side in it, such as values and actions. */
final class Columns {
  /** What gridsweep's own tables, and learners' comparisons, print beside an answer. */
  private static final Pattern REFERENCE =
      Pattern.compile(
          "(?i)low|high|exact|true|expected|status|cost|(policy|optimal)_value|id|n|done");

  /** An action in a column name such as {@code left}, {@code a0} or {@code Q(left)}. */
  private static final Pattern ACTION_PREFIX = Pattern.compile("(?i)^(q|a|action)(?=[\\d_ (\\[])");

  /** One column, or one for each action. A name is empty if the file gives none. */
  record Column(String name, PrintedTable table, boolean unrelated) {}

  private final Predicate<String> isAction;
  private final TableShapes shapes;

  Columns(Predicate<String> isAction, TableShapes shapes) {
    this.isAction = isAction;
    this.shapes = shapes;
  }

  List<Column> of(PrintedTable table) {
    if (shapes.isFlat(table)) {
      return List.of(new Column("", table, false));
    }
    List<List<String>> layouts = table.rows().stream().map(Row::names).distinct().toList();
    List<String> names = layouts.stream().flatMap(List::stream).distinct().toList();
    if (names.isEmpty() || names.equals(List.of(""))) {
      return unnamed(table.map(row -> row.slice(0, row.cells().size())));
    }
    List<Column> columns = new ArrayList<>();
    List<String> rest = new ArrayList<>(names);
    List<String> actions = names.stream().filter(name -> isAction.test(action(name))).toList();
    if (actions.size() > 1) {
      rest.removeAll(actions);
      columns.add(new Column("", select(table, layouts, actions::contains, true), false));
    }
    byActionColumn(table, layouts, rest).ifPresent(columns::add);
    boolean answered =
        rest.stream().anyMatch(n -> ColumnKind.of(n).isAnswer() && !REFERENCE.matcher(n).matches());
    for (String name : rest) {
      PrintedTable column = select(table, layouts, name::equals, false);
      if (name.isEmpty()) {
        columns.addAll(unnamed(column));
      } else if (!column.cells().allMatch(String::isEmpty)) {
        Title title = Title.of(name);
        boolean reference = (answered || !columns.isEmpty()) && REFERENCE.matcher(name).matches();
        boolean remarks =
            title.content() == null && column.cells().noneMatch(isAction.or(WrittenNumber::is));
        columns.add(new Column(name, column, reference || remarks || title.unrelated()));
      }
    }
    return columns;
  }

  private static String action(String name) {
    return ACTION_PREFIX.matcher(name).replaceFirst("").replaceAll("^[_ (\\[]+|[)\\]]+$", "");
  }

  /** Reads a row for each state and action, with its q value or its probability. */
  private static Optional<Column> byActionColumn(
      PrintedTable table, List<List<String>> layouts, List<String> rest) {
    List<ColumnKind> kinds = rest.stream().map(ColumnKind::of).toList();
    int action = kinds.indexOf(ColumnKind.ACTION);
    int probability = kinds.indexOf(ColumnKind.PROBABILITY);
    int number = probability >= 0 ? probability : kinds.indexOf(ColumnKind.VALUE);
    if (action < 0 || number < 0 || !table.keyed()) {
      return Optional.empty();
    }
    String actionName = rest.get(action);
    String numberName = rest.get(number);
    if (!layouts.stream().allMatch(names -> names.containsAll(List.of(actionName, numberName)))
        || (probability < 0 && mostKeysDiffer(table.rows()))) {
      return Optional.empty();
    }
    rest.removeAll(List.of(actionName, numberName));
    return Optional.of(
        new Column(
            probability >= 0 ? actionName : numberName,
            table.map(
                row ->
                    new Row(row.key(), cell(row, actionName), cell(row, numberName), row.line())),
            false));
  }

  private static boolean mostKeysDiffer(List<Row> rows) {
    // Keys with different hashes differ, which spares a large table a set of them all.
    BitSet hashes = new BitSet();
    rows.forEach(
        row -> hashes.set(Math.floorMod(row.requireKey().hashCode(), 8 * rows.size() + 1)));
    return 3L * hashes.cardinality() > 2L * rows.size()
        || 3 * rows.stream().map(Row::key).distinct().count() > 2L * rows.size();
  }

  private static List<String> cell(Row row, String name) {
    return List.of(row.cells().get(row.names().indexOf(name)));
  }

  /** Keeps the wanted columns. Their names become actions' names, or else are dropped. */
  private static PrintedTable select(
      PrintedTable table, List<List<String>> layouts, Predicate<String> wanted, boolean byAction) {
    List<String> layout = layouts.get(0);
    int[] at = IntStream.range(0, layout.size()).filter(i -> wanted.test(layout.get(i))).toArray();
    if (layouts.size() == 1 && at.length == 1 && !byAction) {
      return table.map(row -> new Row(row.key(), List.of(row.cells().get(at[0])), row.line()));
    }
    List<Row> rows = new ArrayList<>();
    for (Row row : table.rows()) {
      List<String> names = new ArrayList<>();
      List<String> cells = new ArrayList<>();
      for (int i = 0; i < row.cells().size(); i++) {
        String name = row.hasNames() ? row.names().get(i) : "";
        if (wanted.test(name)) {
          names.add(name);
          cells.add(row.cells().get(i));
        }
      }
      if (!cells.isEmpty()) {
        rows.add(
            new Row(
                row.key(),
                byAction ? names.stream().map(Columns::action).toList() : List.of(),
                List.copyOf(cells),
                row.line()));
      }
    }
    return table.withRows(rows);
  }

  /** Splits off a first or last column of actions that stands beside numbers. */
  private List<Column> unnamed(PrintedTable table) {
    int width = table.rows().stream().mapToInt(row -> row.cells().size()).max().orElse(0);
    for (int at : width > 1 ? List.of(width - 1, 0) : List.<Integer>of()) {
      // A terminal's row may end before the action.
      PrintedTable actions = table.map(row -> row.slice(at, at + 1));
      PrintedTable numbers = table.map(row -> at == 0 ? row.slice(1, width) : row.slice(0, at));
      if (numbers
              .cells()
              .allMatch(cell -> WrittenNumber.is(cell) || ActionNotation.isPlaceholder(cell))
          && areActions(actions, numbers)) {
        return List.of(new Column("value", numbers, false), new Column("action", actions, false));
      }
    }
    return List.of(new Column("", table, false));
  }

  /** Whole numbers are actions only beside values, or a full row of q values, with decimals. */
  private boolean areActions(PrintedTable column, PrintedTable numbers) {
    List<String> cells =
        column.cells().filter(cell -> !ActionNotation.isPlaceholder(cell)).toList();
    if (cells.stream().anyMatch(cell -> !WrittenNumber.is(cell) && isAction.test(cell))) {
      return numbers.cells().anyMatch(WrittenNumber::is);
    }
    return !cells.isEmpty()
        && (numbers.width() == 1 || numbers.width() == shapes.mostActions())
        && cells.stream().allMatch(cell -> cell.matches("[\\d|]+|-1"))
        && numbers.cells().anyMatch(cell -> cell.contains("."));
  }
}
