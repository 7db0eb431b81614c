package gridsweep.world.answer;

import gridsweep.io.BadInputException;
import gridsweep.table.printed.Lexicon;
import gridsweep.table.printed.PrintedTable;
import gridsweep.table.printed.PrintedTable.Row;
import gridsweep.table.printed.Printout;
import gridsweep.table.printed.WrittenNumber;
import gridsweep.text.PlainText;
import gridsweep.world.World;
import gridsweep.world.answer.Columns.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A file sorted into its answers, what is plainly no answer, and what could not be read. */
public final class AnswerFile {
  private static final Pattern MAP_CELL = Pattern.compile("[SFHGTC.#+-]");

  private final World world;
  private final String source;
  private final TableShapes shapes;
  private final Predicate<String> isAction;
  private final List<Answer> answers = new ArrayList<>();
  private final List<String> skipped = new ArrayList<>();
  private final List<BadInputException> unread = new ArrayList<>();
  private final List<BadInputException> skippedFaults = new ArrayList<>();

  /**
   * Reads a file's text; {@code source} is its name in messages.
   *
   * @throws BadInputException if there is no answer in it
   */
  public AnswerFile(World world, String text, String source) {
    this.world = world;
    this.source = source;
    shapes = new TableShapes(world);
    isAction = ActionNotation.actionWords(world.model());
    StateKeys keys = new StateKeys(world.model(), world.board());
    Lexicon lexicon =
        new Lexicon(
            word -> keys.cell(word) >= 0,
            isAction.or(ActionNotation::namesTerrain),
            world.board().hasTwoAxes(),
            keys::gridRow);
    Printout printout = Printout.of(text, source, lexicon);
    Columns columns = new Columns(isAction, shapes);
    Title title = Title.NONE;
    for (PrintedTable joined : shapes.join(printout.tables())) {
      title = Title.of(joined.title()).after(title);
      for (PrintedTable table : shapes.split(joined)) {
        read(columns.of(table), title, table.line());
      }
    }
    if (answers.isEmpty()) {
      throw Stream.concat(unread.stream(), skippedFaults.stream())
          .findFirst()
          .orElseGet(() -> noAnswer(source));
    }
    SkippedText rest =
        new SkippedText(
            printout.text(), world.model().nonTerminalStates(), shapes, isAction, source);
    rest.description().ifPresent(skipped::add);
    rest.hiddenTable().ifPresent(unread::add);
  }

  public static BadInputException noAnswer(String source) {
    return new BadInputException(source + ": there are no values or actions in it");
  }

  /** Returns the answers in the order of the file. */
  public List<Answer> answers() {
    return answers;
  }

  /** Returns a phrase for each thing in the file that is no answer. */
  public List<String> skipped() {
    return skipped;
  }

  /** Returns the faults of what may be meant as an answer, but could not be read. */
  public List<BadInputException> unread() {
    return unread;
  }

  private void read(List<Column> columns, Title title, int line) {
    for (Column column : columns) {
      boolean named = !column.name().isEmpty();
      Title own = named ? title.withColumn(Title.of(column.name())) : title;
      String location =
          named && columns.size() > 1
              ? "in column " + PlainText.quote(column.name()) + " from line " + line
              : "at line " + line;
      if (column.unrelated()
          || (own.content() != Content.VALUES && describesWorld(column.table()))
          || !place(column.table(), own, location)) {
        skipped.add((named && columns.size() > 1 ? "the entries " : "the table ") + location);
      }
    }
  }

  /** Adds a table as an answer or as unread, unless it does not fit and seems to be no answer. */
  private boolean place(PrintedTable table, Title title, String location) {
    try {
      List<Row> byCell =
          new Placement(world, shapes, source).place(table, title.content() == Content.POLICY);
      answers.add(Answer.of(world, source, answers.size() + 1, location, title, byCell));
      return true;
    } catch (BadInputException fault) {
      boolean small = 2 * table.countCells() < Math.max(4, world.model().nonTerminalStates());
      boolean report =
          title.step() == Title.UNCOUNTED && Title.reportsOnTheRun(Title.lastLine(table.title()));
      boolean meant = !title.unrelated() && (title.content() != null || !(small || report));
      (meant ? unread : skippedFaults).add(fault);
      return meant;
    }
  }

  /** Tells a map, or a list of the states' or the actions' names, from an answer. */
  private boolean describesWorld(PrintedTable table) {
    if (table.keyed() || table.cells().anyMatch(WrittenNumber::is)) {
      return false;
    }
    List<String> cells = table.cells().toList();
    boolean map = cells.contains("S") && cells.stream().allMatch(MAP_CELL.asMatchPredicate());
    boolean states = cells.stream().allMatch(c -> world.model().state(c) >= 0 && !isAction.test(c));
    boolean actions =
        !shapes.fits(cells.size())
            && cells.size() <= shapes.mostActions()
            && Set.copyOf(cells).size() == cells.size();
    return map || states || actions;
  }
}
