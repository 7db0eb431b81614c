package gridsweep.app.lesson;

import gridsweep.app.lab.Cursor;
import gridsweep.app.lab.InspectorPanel;
import gridsweep.feature.play.Play;
import gridsweep.lab.Lab;
import gridsweep.lesson.attempt.Attempt;
import gridsweep.lesson.file.Layer;
import gridsweep.view.board.Heatmap;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.canvas.Rect;
import gridsweep.view.canvas.Widget;
import gridsweep.view.theme.Role;
import gridsweep.world.board.Board;
import gridsweep.world.board.GraphBoard;
import java.util.List;

/** Draws an attempt: the board, and the panel beside it or, for a wide board, above it. */
record LessonLayout(
    Attempt attempt,
    Cursor cursor,
    TaskPanel taskPanel,
    BoardPlayback playback,
    String title,
    boolean offersSolution)
    implements Widget {
  private static final int PANEL_WIDTH = 36;
  private static final int STRIP_HEIGHT = 8;
  private static final int LEAST_BOARD_HEIGHT = 5;
  private static final int INSPECTOR_HEIGHT = 8;
  private static final int READABLE_CELL = 5;
  private static final int WIDE_GRAPH = 70;
  private static final int MARGINS = 4;

  @Override
  public void draw(Canvas canvas) {
    Rect panel = panel(canvas.area());
    boolean over = panel.width() == canvas.width();
    Rect board =
        over
            ? new Rect(0, panel.bottom(), canvas.width(), canvas.height() - panel.height())
            : new Rect(0, 0, panel.x(), canvas.height());
    Lab lab = attempt.lab();
    Play.in(lab).ifPresent(play -> cursor.follow(play.agent()));
    if (attempt.shows(Layer.INSPECTOR)
        && cursor.state() >= 0
        && board.height() >= 2 * INSPECTOR_HEIGHT) {
      board = new Rect(board.x(), board.y(), board.width(), board.height() - INSPECTOR_HEIGHT);
      new InspectorPanel(
              lab.experiment()
                  .run()
                  .inspect(cursor.state(), InspectorPanel.rowsFor(INSPECTOR_HEIGHT), null))
          .draw(canvas.region(board.x(), board.bottom(), board.width(), INSPECTOR_HEIGHT));
    }
    board = drawChart(canvas, board);
    LessonCells cells = new LessonCells(attempt);
    new Heatmap(
            attempt.world(), playback.shown(cells), cells.scale(), cursor.viewport(), cells.title())
        .draw(canvas.region(board));
    drawBriefing(canvas.region(panel));
  }

  /** Draws the task's chart, if it has one, and returns the room that is left for the board. */
  private Rect drawChart(Canvas canvas, Rect board) {
    List<Line> lines = attempt.task().chart(board.width() - 2);
    if (lines.isEmpty()) {
      return board;
    }
    int height = Math.min(lines.size() + 2, board.height());
    Canvas inside =
        canvas
            .region(board.x(), board.bottom() - height, board.width(), height)
            .box("each route's total, ± doubt");
    for (int y = 0; y < lines.size(); y++) {
      inside.text(0, y, lines.get(y));
    }
    return new Rect(board.x(), board.y(), board.width(), board.height() - height);
  }

  private Rect panel(Rect area) {
    Board board = attempt.world().board();
    int width = Math.max(PANEL_WIDTH, Math.min(56, area.width() * 3 / 10));
    boolean cramped =
        board.panes() == 1 && area.width() - width - 2 < READABLE_CELL * board.columns();
    boolean wideGraph =
        board instanceof GraphBoard graph
            && graph.layout().size() <= 2
            && area.width() - width < WIDE_GRAPH;
    if (area.width() >= 2 * PANEL_WIDTH
        && !wideGraph
        && !(cramped && board.rows() + 2 + STRIP_HEIGHT < area.height())) {
      return new Rect(area.width() - width, 0, width, area.height());
    }
    int below = Math.max(LEAST_BOARD_HEIGHT, attempt.task().chart(area.width()).size() + 2);
    int needed = taskPanel.lines(area.width() - MARGINS, 0).size() + 2;
    return new Rect(
        0, 0, area.width(), Math.min(Math.max(STRIP_HEIGHT, needed), area.height() - below));
  }

  /** Tells whether all the words, and all the board's rows, have room in an area. */
  boolean fits(Rect area) {
    Rect panel = panel(area);
    boolean covers =
        panel.width() == area.width()
            && area.height() - panel.height() - 2 < attempt.world().board().rows();
    return !covers && taskPanel.lines(panel.width() - MARGINS, 0).size() <= panel.height() - 2;
  }

  private void drawBriefing(Canvas canvas) {
    Canvas inside = canvas.box(title);
    List<Line> lines = taskPanel.lines(canvas.width() - MARGINS, inside.height());
    // If not all fits, the reply at the end is what the player is waiting for.
    int first = taskPanel.notes().isEmpty() ? 0 : Math.max(0, lines.size() - inside.height());
    for (int y = 0; first + y < lines.size(); y++) {
      inside.text(1, y, lines.get(first + y));
    }
    Line ways =
        Line.of(
            !offersSolution ? "" : attempt.won() ? " :free " : " :show  :skip  :free ", Role.DIM);
    if (!attempt.over() && BoardPlaybacks.hasArrows(attempt)) {
      ways = Line.of(" p", Role.KEY).then(" try it ", Role.DIM).then(ways);
    }
    canvas.text(canvas.width() - 2 - ways.width(), canvas.height() - 1, ways);
  }
}
