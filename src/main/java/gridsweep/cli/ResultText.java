package gridsweep.cli;

import gridsweep.command.Numbers;
import gridsweep.text.PlainText;
import gridsweep.view.Canvas;
import gridsweep.world.Board;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.IntStream;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;

/** A result for people: a heatmap on a terminal, else a plain grid, or a table with no grid. */
final class ResultText {
  private static final int USUAL_WIDTH = 80;
  private static final int ROWS_ON_TERMINAL = 120;

  private final Environment environment;
  private final PrintWriter out;
  private final Result result;
  private final Board board;

  ResultText(Environment environment, Result result) {
    this.environment = environment;
    this.result = result;
    out = environment.out();
    board = result.world().board();
  }

  void write(boolean summary, boolean inRows) throws IOException {
    int width = environment.terminal() ? terminalWidth() : Integer.MAX_VALUE;
    out.println(PlainText.clean(result.heading()));
    if (!summary) {
      boolean spatial =
          board.isMap() || inRows || !(board.rowAxis().isEmpty() || board.columnAxis().isEmpty());
      boolean drawn = spatial && grid();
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

  private boolean grid() {
    if (board.columns() > PlainGrid.MOST_COLUMNS) {
      return false;
    }
    new PlainGrid(result.world(), result.cells()).write(out);
    return true;
  }

  private void table(Result.Listing listing) throws IOException {
    long count =
        IntStream.range(0, result.world().model().states()).filter(listing.states()).count();
    long limit = environment.terminal() ? ROWS_ON_TERMINAL : count;
    if (count > 0) {
      out.println();
      Records.Rows table = result.states(listing, limit);
      Records.write(out, Format.TEXT, table.columns(), table.rows());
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
