package gridsweep.view.canvas;

import gridsweep.view.theme.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Aligned columns under headings. Short of width it drops the optional columns, the last first,
 * then shortens the widest; short of height it says how many rows it left out.
 */
public record TableWidget(List<TableColumn> columns, List<List<Line>> rows) implements Widget {
  private static final int WIDEST_GAP = 2;

  /** A column's heading and alignment. If every heading is empty, they take no row. */
  public record TableColumn(String heading, boolean alignedRight, boolean droppable) {
    public static TableColumn left(String heading) {
      return new TableColumn(heading, false, false);
    }

    public static TableColumn right(String heading) {
      return new TableColumn(heading, true, false);
    }

    /** Returns this column as one to leave out when space is short. */
    public TableColumn optional() {
      return new TableColumn(heading, alignedRight, true);
    }
  }

  /** Returns the rows needed to show everything. */
  public int height() {
    return rows.size() + (hasHeadings() ? 1 : 0);
  }

  @Override
  public void draw(Canvas canvas) {
    int[] widths = widths(canvas.width());
    long gaps = Math.max(1, IntStream.of(widths).filter(width -> width > 0).count() - 1);
    int gap = IntStream.of(widths).sum() + gaps * WIDEST_GAP <= canvas.width() ? WIDEST_GAP : 1;
    List<List<Line>> lines = new ArrayList<>(rows);
    if (hasHeadings()) {
      lines.add(0, columns.stream().map(column -> Line.of(column.heading(), Role.DIM)).toList());
    }
    boolean cut = lines.size() > canvas.height() && canvas.height() > 2;
    int shown = cut ? canvas.height() - 1 : Math.min(lines.size(), canvas.height());
    for (int y = 0; y < shown; y++) {
      int x = 0;
      for (int column = 0; column < widths.length; column++) {
        Line cell = cell(lines.get(y), column).fit(widths[column]);
        int indent = columns.get(column).alignedRight() ? widths[column] - cell.width() : 0;
        canvas.text(x + indent, y, cell);
        x += widths[column] > 0 ? widths[column] + gap : 0;
      }
    }
    if (cut) {
      canvas.text(0, shown, "… " + (lines.size() - shown) + " more", Role.DIM);
    }
  }

  private int[] widths(int available) {
    int[] widths = IntStream.range(0, columns.size()).map(this::naturalWidth).toArray();
    for (int column = widths.length - 1; column >= 0 && needed(widths) > available; column--) {
      if (columns.get(column).droppable()) {
        widths[column] = 0;
      }
    }
    while (needed(widths) > available) {
      // Numbers are aligned right, and a cut number misleads, so text gives way first.
      Comparator<Integer> textFirst =
          Comparator.comparing(column -> !columns.get(column).alignedRight() && widths[column] > 3);
      int widest =
          IntStream.range(0, widths.length)
              .boxed()
              .max(textFirst.thenComparing(column -> widths[column]))
              .orElseThrow();
      widths[widest]--;
    }
    return widths;
  }

  private int naturalWidth(int column) {
    int widest = rows.stream().mapToInt(row -> cell(row, column).width()).max().orElse(0);
    return Math.max(widest, Line.of(columns.get(column).heading()).width());
  }

  private boolean hasHeadings() {
    return columns.stream().anyMatch(column -> !column.heading().isEmpty());
  }

  private static int needed(int[] widths) {
    return IntStream.of(widths).filter(width -> width > 0).map(width -> width + 1).sum() - 1;
  }

  private static Line cell(List<Line> row, int column) {
    return column < row.size() ? row.get(column) : Line.EMPTY;
  }
}
