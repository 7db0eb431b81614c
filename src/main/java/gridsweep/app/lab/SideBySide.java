package gridsweep.app.lab;

import gridsweep.view.canvas.Rect;
import gridsweep.world.board.Board;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Room for several pictures of one board. */
public final class SideBySide {
  private SideBySide() {}

  /** Cuts an area into the rows and columns that leave the board's cells largest. */
  public static List<Rect> arrange(Rect area, Board board, int pictures) {
    return IntStream.rangeClosed(1, pictures)
        .mapToObj(columns -> grid(area, pictures, pictures + 1 - columns))
        .max(
            Comparator.comparingDouble((List<Rect> tiles) -> cellSize(tiles.get(0), board))
                .thenComparingInt(tiles -> tiles.get(0).width() * tiles.get(0).height()))
        .orElseThrow();
  }

  private static List<Rect> grid(Rect area, int pictures, int columns) {
    return area.splitRows((pictures + columns - 1) / columns).stream()
        .flatMap(row -> row.splitColumns(columns).stream())
        .limit(pictures)
        .toList();
  }

  /** Returns the rows that one cell gets in a box; a half is the least that shows every cell. */
  public static double cellSize(Rect box, Board board) {
    double across = (box.width() - 2.0) / (board.panes() * board.columns());
    double down = (box.height() - 2.0) / board.rows();
    return Math.min(across / 2, down);
  }
}
