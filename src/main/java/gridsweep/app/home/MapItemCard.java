package gridsweep.app.home;

import gridsweep.app.lab.SolutionCells;
import gridsweep.app.lesson.Stars;
import gridsweep.command.Numbers;
import gridsweep.io.BadInputException;
import gridsweep.lab.experiment.TrueValuesCache;
import gridsweep.progress.PlayerProgress;
import gridsweep.progress.PlayerResult;
import gridsweep.view.board.Cells;
import gridsweep.view.board.Heatmap;
import gridsweep.view.board.Viewport;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.theme.ColourScale;
import gridsweep.view.theme.Role;
import gridsweep.world.World;
import gridsweep.world.Worlds;
import gridsweep.world.board.Board;
import gridsweep.world.board.Terrain;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the map says of the selected item. It fetches the leaders and the picture only once. */
final class MapItemCard {
  private static final int LEAST_PICTURE_ROWS = 9;
  private static final int WIDEST_WORDS = 60;

  private final MapItem item;
  private final PlayerProgress progress;
  private final Worlds worlds;
  private final PlayerResult result;
  private final Optional<Leaderboard> leaderboard;
  private @Nullable World picture;

  MapItemCard(MapItem item, GameNavigator game) {
    this.item = item;
    progress = game.progress();
    worlds = game.user().worlds();
    result = progress.result(item.subject());
    leaderboard =
        game.inClass() && item.fixed()
            ? Optional.of(new Leaderboard(progress.leaders(item.subject()), progress.name()))
            : Optional.empty();
  }

  /** Tells whether it describes this item, and the result there has not changed since. */
  boolean describes(MapItem other) {
    return item.equals(other) && result.equals(progress.result(item.subject()));
  }

  Optional<Leaderboard> leaderboard() {
    return leaderboard;
  }

  void draw(Canvas canvas, TrueValuesCache truths) {
    int width =
        canvas.height() < LEAST_PICTURE_ROWS
            ? canvas.width()
            : Math.min(WIDEST_WORDS, canvas.width() / 2);
    drawWords(canvas.region(0, 0, width, canvas.height()));
    if (width < canvas.width()) {
      drawPicture(canvas.region(width, 0, canvas.width() - width, canvas.height()), truths);
    }
  }

  private void drawWords(Canvas canvas) {
    Canvas inside = canvas.panel(item.title());
    int rows = inside.height() - (leaderboard.isPresent() ? 1 : 0);
    List<String> lines = Canvas.wrap(item.about(), inside.width());
    for (int y = 0; y < Math.min(rows, lines.size()); y++) {
      String text = y < rows - 1 ? lines.get(y) : String.join(" ", lines.subList(y, lines.size()));
      inside.text(0, y, Line.of(text).fit(inside.width()));
    }
    if (leaderboard.isPresent()) {
      int free = inside.height() - lines.size() - 1;
      List<Line> board =
          free >= 3 ? leaderboard.get().lines(free) : List.of(leaderboard.get().brief());
      for (int y = 0; y < board.size(); y++) {
        inside.text(0, Math.min(rows, lines.size() + 1) + y, board.get(y).fit(inside.width()));
      }
    }
    canvas.text(
        1,
        canvas.height() - 1,
        Line.of(" ").then(best()).then(" ", Role.PLAIN).fit(canvas.width() - 2));
  }

  private Line best() {
    if (!result.finished()) {
      return Line.of(result.attempts() == 0 ? "not played yet" : "begun, not finished", Role.DIM);
    }
    return Line.of("your best ", Role.DIM)
        .then(Stars.of(result.stars()))
        .then(" · " + Numbers.count(result.attempts(), "run"), Role.DIM);
  }

  /** Map characters would crowd so small a picture. */
  private record Untagged(Cells cells) implements Cells {
    @Override
    public double value(int state) {
      return cells.value(state);
    }

    @Override
    public int[] actions(int state) {
      return cells.actions(state);
    }

    @Override
    public boolean tagged() {
      return false;
    }
  }

  /** Hides all but the goals: in some lessons, the map is the secret. */
  private record GoalsOnly(Board board) implements Cells {
    @Override
    public double value(int state) {
      return Double.NaN;
    }

    @Override
    public boolean hidden(int layer, int row, int column) {
      return board.terrain(layer, row, column) != Terrain.GOAL;
    }
  }

  private void drawPicture(Canvas canvas, TrueValuesCache truths) {
    try {
      picture = worlds.requireOpen(picture == null ? item.picture().get() : picture);
    } catch (BadInputException fault) {
      canvas.box("").paragraph(0, String.valueOf(fault.getMessage()), Role.WARNING);
      return;
    }
    if (result.finished() || !item.fixed()) {
      SolutionCells cells = new SolutionCells(truths.optimum(picture.model()));
      new Heatmap(picture, new Untagged(cells), cells.scale(), new Viewport(), "").draw(canvas);
    } else {
      new Heatmap(
              picture,
              new GoalsOnly(picture.board()),
              ColourScale.of(0, 0),
              new Viewport(),
              "win to lift the fog")
          .draw(canvas);
    }
  }
}
