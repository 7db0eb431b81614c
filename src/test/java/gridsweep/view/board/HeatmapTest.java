package gridsweep.view.board;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.io.FileDocuments;
import gridsweep.io.Limits;
import gridsweep.solver.ActionValues;
import gridsweep.solver.dp.DynamicProgramming;
import gridsweep.solver.dp.Solution;
import gridsweep.view.canvas.Picture;
import gridsweep.view.theme.ColourScale;
import gridsweep.view.theme.Look;
import gridsweep.world.World;
import gridsweep.world.Worlds;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HeatmapTest {
  private static final Look PLAIN = new Look(Look.Colours.NONE, true, true);
  private static final Look INDEXED = new Look(Look.Colours.INDEXED, true, true);

  private record Solved(Solution solution, boolean q, boolean marked) implements Cells {
    @Override
    public double value(int state) {
      return solution.value(state);
    }

    @Override
    public int[] actions(int state) {
      return solution.actions(state);
    }

    @Override
    public ActionValues actionValues() {
      return q ? solution : null;
    }

    @Override
    public Mark mark(int state) {
      return marked ? Mark.values()[state % Mark.values().length] : Mark.NONE;
    }
  }

  private static World open(String name) {
    return new Worlds(new FileDocuments(Path.of("levels")), Limits.DEFAULT).open(name);
  }

  private static Heatmap solved(String name, Viewport viewport) {
    World world = open(name);
    Cells cells = new Solved(DynamicProgramming.solve(world.model()), false, false);
    return new Heatmap(world, cells, ColourScale.of(-1, 1), viewport, "values");
  }

  @Test
  void showsValuesArrowsWallsAndALegendWithoutColour() {
    assertThat(Picture.of(solved("four-by-three", new Viewport()), 30, 8, PLAIN).lines())
        .containsExactly(
            "╭ values ────────────────────╮",
            "│0.812  0.868  0.918   1.00  │",
            "│  →      →      →     exit  │",
            "│0.762  ░░░░░░ 0.660  -1.00  │",
            "│  ↑    ░░░░░░   ↑     exit  │",
            "│0.705  0.655  0.611  0.388  │",
            "│S ↑      ←      ←      ←    │",
            "╰ -1 ▓▓▒▒░░░░▒▒▓▓ 1 ─────────╯");
  }

  @Test
  void anOverviewWithoutColourKeepsTheWallsOfEveryRow() {
    Heatmap heatmap = solved("maze-30", new Viewport());
    List<String> lines = Picture.of(heatmap, 32, 17, PLAIN).lines();
    for (int row = 0; row < 30; row++) {
      for (int column = 0; column < 30; column++) {
        char drawn = lines.get(1 + row / 2).charAt(1 + column);
        if (drawn != 'S' && drawn != '★') {
          assertThat(drawn == '█' || drawn == (row % 2 == 0 ? '▀' : '▄'))
              .isEqualTo(heatmap.world().board().stateAt(0, row, column) < 0);
        }
      }
    }
  }

  @Test
  void theMouseFindsACellAfterZoomingAndScrolling() {
    Viewport viewport = new Viewport();
    Heatmap heatmap = solved("maze-100", viewport);
    viewport.place(0, 99, 99);
    viewport.showCursor(true);
    for (int i = 0; i < 9; i++) {
      viewport.zoomIn();
    }
    List<String> lines = Picture.of(heatmap, 60, 20, INDEXED).lines();
    viewport.place(0, 0, 0);
    int row = lines.indexOf(lines.stream().filter(line -> line.contains("goal")).findAny().get());
    assertThat(viewport.pointAt(lines.get(row).indexOf("goal"), row)).isTrue();
    assertThat(List.of(viewport.row(), viewport.column())).containsExactly(99, 99);
  }

  @Test
  void readsNoMoreOfALargeWorldThanItShows() {
    AtomicInteger asked = new AtomicInteger();
    Cells cells = state -> asked.incrementAndGet();
    Picture.of(
        new Heatmap(open("maze-400"), cells, ColourScale.of(0, 1), new Viewport(), ""),
        40,
        20,
        INDEXED);
    assertThat(asked.get()).isBetween(500, 2 * 40 * 20);
  }

  @Test
  void aMarkInACellOfOneRowNeverCoversADigit() {
    Cells cells =
        new Cells() {
          @Override
          public double value(int state) {
            return -100;
          }

          @Override
          public Mark mark(int state) {
            return Mark.READ;
          }
        };
    Heatmap heatmap =
        new Heatmap(open("four-by-three"), cells, ColourScale.of(0, 0), new Viewport(), "");
    assertThat(Picture.of(heatmap, 22, 5, PLAIN).lines().get(3))
        .isEqualTo("│-100•-100•-100•-100•│");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"windy-gridworld", "poole-grid", "maze-70", "gambler", "blackjack", "car-rental"})
  void drawsAtAnySizeZoomAndLook(String name) {
    World world = open(name);
    Solution solution = DynamicProgramming.solve(world.model());
    Random random = new Random(1);
    Viewport viewport = new Viewport();
    for (int i = 0; i < 120; i++) {
      Look look =
          new Look(Look.Colours.values()[i % 4], random.nextBoolean(), random.nextBoolean());
      viewport.showCursor(random.nextBoolean());
      viewport.moveCursor(world.board(), random.nextInt(9) - 4, random.nextInt(9) - 4);
      List.<Runnable>of(viewport::zoomIn, viewport::zoomIn, viewport::zoomOut).get(i % 3).run();
      Cells cells = new Solved(solution, random.nextBoolean(), true);
      Heatmap heatmap = new Heatmap(world, cells, ColourScale.of(-3, 5), viewport, name);
      String text =
          String.join(
              "", Picture.of(heatmap, random.nextInt(i + 1), random.nextInt(40), look).lines());
      assertThat(text).matches(look.unicode() ? "\\P{Cc}*" : "[ -~]*");
      viewport.pointAt(random.nextInt(60), random.nextInt(20));
      assertThat(world.board().contains(viewport.layer(), viewport.row(), viewport.column()))
          .isTrue();
      if (i % 11 == 0) {
        viewport.fit();
      }
    }
  }
}
