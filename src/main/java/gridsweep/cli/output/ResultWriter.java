package gridsweep.cli.output;

import gridsweep.cli.process.Environment;
import gridsweep.command.Numbers;
import gridsweep.lab.BoardTable;
import gridsweep.terminal.LookDetector;
import gridsweep.text.PlainText;
import gridsweep.view.board.Heatmap;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Picture;
import gridsweep.world.board.Board;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;

/** Writes a result. Text is a heatmap on a terminal, else a plain grid, or a table with no grid. */
public final class ResultWriter {
  private static final int USUAL_WIDTH = 80;
  private static final int TALLEST_HEATMAP = 50;
  private static final int ROWS_ON_TERMINAL = 120;

  private final Environment environment;
  private final PrintWriter out;
  private final Result result;
  private final Board board;

  public ResultWriter(Environment environment, Result result) {
    this.environment = environment;
    this.result = result;
    out = environment.out();
    board = result.world().board();
  }

  /**
   * Writes the result to standard output.
   *
   * @param summary whether to leave the states out
   * @param inRows whether the user asked for a grid of a world that has no map
   */
  public void write(Format format, boolean summary, boolean inRows) throws IOException {
    switch (format) {
      case TEXT -> text(summary, inRows);
      case JSON -> JsonWriter.write(environment.data(), result.document(summary));
      case CSV -> (summary ? result.facts() : result.states()).write(environment.data(), format);
    }
  }

  private void text(boolean summary, boolean inRows) throws IOException {
    int width = environment.terminal() ? terminalWidth() : Integer.MAX_VALUE;
    out.println(PlainText.clean(result.heading()));
    if (!summary) {
      boolean spatial = !board.needsLabels() || board.hasTwoAxes() || inRows;
      boolean drawn = spatial && grid(width);
      Result.Listing listing = result.listing();
      if (listing != null) {
        table(listing);
      } else if (!drawn) {
        table(new Result.Listing(List.of("state", "value", "actions"), state -> true));
      }
      out.println();
    }
    for (String sentence : result.sentences()) {
      String text = PlainText.clean(sentence);
      (environment.terminal() ? Canvas.wrap(text, width) : List.of(text)).forEach(out::println);
    }
  }

  private boolean grid(int width) {
    // Layers stand side by side in a heatmap, which leaves their cells no room in a narrow window.
    boolean fits = board.panes() == 1 || board.panes() * board.columns() * 7 <= width;
    if (environment.terminal() && fits && !"dumb".equals(environment.variables().get("TERM"))) {
      printTrimmed(heatmap(width));
      return true;
    }
    if (board.columns() > TextGrid.MOST_COLUMNS
        || board.panes() < board.layers()
        || !BoardTable.holds(board)) {
      return false;
    }
    new TextGrid(result).write(out);
    return true;
  }

  /** Prints a box without the empty rows that centre its content. */
  private void printTrimmed(Picture box) {
    List<String> plain = box.lines();
    List<String> coloured = box.ansi().lines().toList();
    int last = plain.size() - 1;
    // A cell that is only a colour is a space too, but then its row changes colour more often.
    IntPredicate empty =
        row ->
            plain.get(row).matches(". *.")
                && coloured.get(row).chars().filter(c -> c == 'm').count() <= 4;
    int first = 1;
    int end = last;
    while (first < end && empty.test(first)) {
      first++;
    }
    while (end > first && empty.test(end - 1)) {
      end--;
    }
    out.println(coloured.get(0));
    coloured.subList(first, end).forEach(out::println);
    out.println(coloured.get(last));
  }

  private Picture heatmap(int width) {
    Heatmap heatmap =
        result.heatmap(
            board.directions().isEmpty() && result.hasActions() ? "values and actions" : "values");
    int columns = Math.min(width, Math.max(30, board.columns() * board.panes() * 9 + 8));
    int rows = Math.min(TALLEST_HEATMAP, board.rows() * 3 + 3);
    return Picture.of(heatmap, columns, rows, LookDetector.from(environment.variables()));
  }

  private void table(Result.Listing listing) throws IOException {
    long count =
        IntStream.range(0, result.world().model().states()).filter(listing.states()).count();
    long limit = environment.terminal() ? ROWS_ON_TERMINAL : count;
    if (count > 0) {
      out.println();
      result.states(listing, limit).write(out, Format.TEXT);
    }
    if (count > limit) {
      out.println("and " + Numbers.count(count - limit) + " more; --format csv lists them all.");
    }
  }

  private static int terminalWidth() throws IOException {
    int width = TerminalProvider.load("jni").systemStreamWidth(SystemStream.Output);
    return width > 0 ? width : USUAL_WIDTH;
  }
}
