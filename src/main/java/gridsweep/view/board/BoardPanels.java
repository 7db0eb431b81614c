package gridsweep.view.board;

import gridsweep.solver.Model;
import gridsweep.view.figure.FigurePanel;
import gridsweep.world.World;
import gridsweep.world.board.Board;
import gridsweep.world.board.GraphBoard;
import gridsweep.world.board.GraphLayout;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses how the heatmaps of a world are drawn in a figure. */
public final class BoardPanels {
  private BoardPanels() {}

  public static List<FigurePanel> of(Heatmap map) {
    return of(List.of(map));
  }

  /** Returns panels for heatmaps of one world. Those of a sequence share a chart. */
  public static List<FigurePanel> of(List<Heatmap> maps) {
    World world = maps.get(0).world();
    Board board = world.board();
    Model model = world.model();
    boolean listed = board instanceof GraphBoard;
    if (listed && GraphLayout.suits(model) && GraphLayout.edges(model) <= GraphPanel.MOST_EDGES) {
      return maps.stream().<FigurePanel>map(GraphPanel::new).toList();
    }
    if (!board.sequence().isEmpty() || (listed && model.states() > ListPanel.MOST_STATES)) {
      return SequenceView.panels(maps);
    }
    if (listed) {
      return maps.stream().<FigurePanel>map(ListPanel::new).toList();
    }
    List<Heatmap> parts = maps.stream().flatMap(BoardPanels::policyAndValues).toList();
    return IntStream.range(0, board.panes())
        .boxed()
        .flatMap(layer -> parts.stream().<FigurePanel>map(map -> new GridPanel(map, layer)))
        .toList();
  }

  /** On a table of two variables, the textbook draws the policy apart from the values. */
  private static Stream<Heatmap> policyAndValues(Heatmap map) {
    World world = map.world();
    Cells cells = map.cells();
    if (!world.board().hasTwoAxes()
        || cells.actionValues() != null
        || IntStream.range(0, world.model().states()).allMatch(s -> cells.actions(s).length == 0)) {
      return Stream.of(map);
    }
    String title = map.title().isEmpty() ? "policy" : map.title() + ": policy";
    return Stream.of(
        ActionCells.map(world, cells, map.scale(), map.viewport(), title),
        new Heatmap(
            world,
            state -> cells.value(state), // Without the actions.
            map.scale(),
            map.viewport(),
            map.title().isEmpty() ? "values" : map.title()));
  }
}
