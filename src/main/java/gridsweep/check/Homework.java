package gridsweep.check;

import gridsweep.check.Columns.Column;
import gridsweep.io.BadInputException;
import gridsweep.table.printed.Lexicon;
import gridsweep.table.printed.PrintedTable;
import gridsweep.table.printed.PrintedTable.Row;
import gridsweep.table.printed.Printout;
import gridsweep.table.printed.Printout.TextLine;
import gridsweep.table.printed.WrittenNumber;
import gridsweep.text.PlainText;
import gridsweep.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A learner's file, sorted into the answers in it and everything else. */
final class Homework {
  private static final Pattern DECIMAL = Pattern.compile("\\d\\.\\d");
  private static final Pattern MOVES = Pattern.compile("[<>^v←↑→↓UDLRGHSTXx.#*_-]{2,}");
  private static final int MOST_LINES_NAMED = 6;

  private final World world;
  private final String source;
  private final Placement placement;
  private final Predicate<String> isAction;
  private final List<Answer> answers = new ArrayList<>();
  private final List<String> skipped = new ArrayList<>();
  private final List<BadInputException> unread = new ArrayList<>();
  private @Nullable BadInputException firstSkipped;
  private Title title = Title.NONE;

  Homework(World world, String text, String source) {
    this.world = world;
    this.source = source;
    placement = new Placement(world, source);
    isAction = ActionWords.vocabulary(world.model());
    StateKeys keys = new StateKeys(world.model(), world.board());
    Printout printout =
        Printout.of(
            text,
            source,
            new Lexicon(word -> keys.cell(word) >= 0, isAction.or(ActionWords::isStandIn)));
    List<PrintedTable> tables = printout.tables();
    for (int next = 0; next < tables.size(); ) {
      next += readJoined(tables.subList(next, tables.size()));
    }
    if (answers.isEmpty()) {
      throw !unread.isEmpty()
          ? unread.get(0)
          : Objects.requireNonNullElseGet(
              firstSkipped,
              () -> new BadInputException(source + ": there are no values or actions in it"));
    }
    readText(printout.text());
  }

  /** Returns the answers in the order of the file. */
  List<Answer> answers() {
    return answers;
  }

  /** Returns a phrase for each thing in the file that is no answer. */
  List<String> skipped() {
    return skipped;
  }

  /** Returns the faults of what may be meant as an answer, but could not be read. */
  List<BadInputException> unread() {
    return unread;
  }

  /**
   * Reads the first table, with the next ones if only blank lines or labels such as "Row 2" broke
   * it into pieces. Returns the number of tables that it took.
   */
  private int readJoined(List<PrintedTable> tables) {
    PrintedTable first = tables.get(0);
    List<Row> rows = new ArrayList<>(first.rows());
    int taken = 1;
    if (!first.keyed() && !isWhole(first)) {
      long limit = (long) (world.board().cells() + 1) * (placement.widestRow() + 3);
      long cells = first.cells().count();
      for (int i = 1; i < tables.size() && isPiece(first, tables.get(i)) && cells < limit; i++) {
        rows.addAll(tables.get(i).rows());
        cells += tables.get(i).cells().count();
        PrintedTable joined = new PrintedTable(first.title(), List.copyOf(rows));
        // Fewer cells may fit too, as the states without the terminals.
        if (placement.fits(cells)
            || (taken == 1 && isWhole(joined))
            || (cells > world.board().cells() && rows.size() == world.board().cells())) {
          taken = i + 1;
        }
        if (taken > 1 && cells == world.board().cells()) {
          break;
        }
      }
    } else if (first.keyed()) {
      Set<@Nullable String> keys = rows.stream().map(Row::key).collect(Collectors.toSet());
      while (taken < tables.size()
          && isPiece(first, tables.get(taken))
          && tables.get(taken).rows().stream().map(Row::key).noneMatch(keys::contains)) {
        tables.get(taken++).rows().forEach(row -> keys.add(row.key()));
      }
    }
    read(
        new PrintedTable(
            first.title(),
            tables.subList(0, taken).stream().flatMap(table -> table.rows().stream()).toList()));
    return taken;
  }

  private boolean isWhole(PrintedTable printed) {
    PrintedTable table = placement.normalize(printed);
    return placement.fits(table.cells().count()) || placement.fits(table.rows().size());
  }

  private static boolean isPiece(PrintedTable first, PrintedTable next) {
    String label = next.title().replaceAll("\\d", "");
    return first.keyed() == next.keyed()
        && (label.isEmpty()
            || (first.title().replaceAll("\\d", "").endsWith(label)
                && Title.of(next.title()).step() == Title.UNCOUNTED));
  }

  private void read(PrintedTable printed) {
    title = Title.of(printed.title()).after(title);
    for (PrintedTable table : unstack(placement.normalize(printed))) {
      boolean plain = !table.keyed() && table.rows().get(0).names().isEmpty();
      List<Column> columns =
          plain && placement.fits(table.cells().count())
              ? List.of(new Column("", table, false))
              : new Columns(isAction, placement.widestRow() - 1).of(table);
      for (Column column : columns) {
        boolean alone = columns.size() == 1;
        read(column, (alone ? "" : "column " + name(column) + " from ") + "line " + table.line());
      }
    }
  }

  private static String name(Column column) {
    return column.name().isEmpty() ? "group" : PlainText.quote(column.name());
  }

  private void read(Column column, String place) {
    Title own = column.name().isEmpty() ? title : title.withColumn(Title.of(column.name()));
    PrintedTable table = column.table();
    String phrase = place.startsWith("line") ? "the table at " + place : place;
    boolean remarks =
        !column.name().isEmpty()
            && own.content() == null
            && table.cells().noneMatch(cell -> WrittenNumber.is(cell) || isAction.test(cell));
    if (column.unrelated()
        || remarks
        || (own.content() != Content.VALUES && describesWorld(table))) {
      skipped.add(phrase);
      return;
    }
    try {
      List<Row> byCell = placement.place(table, own.content() == Content.POLICY);
      answers.add(new Answer(world, source, own, place, byCell));
    } catch (BadInputException fault) {
      String lastLine = table.title().substring(table.title().lastIndexOf('\n') + 1);
      boolean small = 2 * table.cells().count() < Math.max(4, world.model().nonTerminalStates());
      if (own.unrelated()
          || (own.content() == null
              && (small
                  || (own.step() == Title.UNCOUNTED && Title.explainsItsNumbers(lastLine))))) {
        skipped.add(phrase);
        firstSkipped = Objects.requireNonNullElse(firstSkipped, fault);
      } else {
        unread.add(fault);
      }
    }
  }

  /** Tells a map, or a list of the states' or the actions' names, from an answer. */
  private boolean describesWorld(PrintedTable table) {
    List<String> cells = table.cells().toList();
    if (table.keyed() || cells.stream().anyMatch(WrittenNumber::is)) {
      return false;
    }
    return (cells.contains("S") && cells.stream().allMatch(cell -> cell.matches("[SFHGTC.#+-]")))
        || cells.stream().allMatch(cell -> world.model().state(cell) >= 0 && !isAction.test(cell))
        || (!placement.fits(cells.size())
            && cells.size() < placement.widestRow()
            && Set.copyOf(cells).size() == cells.size());
  }

  /** Splits a table that holds several, one under the other, as a log of sweeps does. */
  private List<PrintedTable> unstack(PrintedTable table) {
    List<Row> rows = table.rows();
    int width = table.width();
    boolean wide = width > placement.widestRow() - (rows.size() == 1 ? 1 : 0);
    boolean named = table.keyed() || !rows.get(0).names().isEmpty();
    boolean whole =
        (!wide && (named || placement.fits(rows.size())))
            || (!table.keyed() && placement.fits(table.cells().count()));
    for (int height : List.of(1, world.board().rows(), world.board().cells())) {
      boolean fits =
          (width > 1 && placement.fits((long) height * width))
              || (!wide && height == world.board().cells());
      if (!whole && fits && rows.size() % height == 0) {
        return IntStream.range(0, rows.size() / height)
            .mapToObj(
                i -> new PrintedTable(table.title(), rows.subList(i * height, (i + 1) * height)))
            .map(piece -> piece.map(row -> new Row(null, row.cells(), row.line())))
            .toList();
      }
    }
    return List.of(table);
  }

  /** Text is skipped, unless it has so many numbers that it may be a table in an unknown form. */
  private void readText(List<TextLine> text) {
    List<TextLine> numbered =
        text.stream().filter(line -> line.text().chars().anyMatch(Character::isDigit)).toList();
    List<TextLine> unexplained =
        numbered.stream()
            .filter(line -> DECIMAL.matcher(line.text()).find())
            .filter(line -> !Title.explainsItsNumbers(line.text()))
            .toList();
    long decimals =
        unexplained.stream()
            .mapToLong(line -> DECIMAL.matcher(line.text()).results().count())
            .sum();
    if (decimals >= Math.max(3, world.model().nonTerminalStates() * 3L / 4)) {
      unread.add(
          BadInputException.at(
              source, unexplained.get(0).line(), "these numbers are in no table that can be read"));
    }
    List<TextLine> moves = text.stream().filter(line -> moves(line) > 0).toList();
    if (moves.stream().mapToLong(this::moves).sum()
        >= Math.max(5, world.model().nonTerminalStates() / 2)) {
      unread.add(
          BadInputException.at(
              source, moves.get(0).line(), "these actions are in no table that can be read"));
    }
    List<String> lines = numbered.stream().map(line -> "" + line.line()).distinct().toList();
    if (!lines.isEmpty()) {
      skipped.add(
          "the numbers in the text of "
              + (lines.size() == 1 ? "line " : "lines ")
              + PlainText.list(lines, ", ", MOST_LINES_NAMED));
    }
  }

  /** Counts the actions that a line names, in words or in a string such as {@code >>v.}. */
  private long moves(TextLine line) {
    return Arrays.stream(line.text().split("[\\s,:'()]+", -1))
        .mapToLong(
            word ->
                MOVES.matcher(word).matches()
                    ? word.chars().filter(sign -> isAction.test(Character.toString(sign))).count()
                    : word.matches("\\p{L}{2,}") && isAction.test(word) ? 1 : 0)
        .sum();
  }
}
