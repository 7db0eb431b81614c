package gridsweep.view.board;

import static org.assertj.core.api.Assertions.assertThat;

import gridsweep.solver.Model;
import gridsweep.solver.RandomModels;
import gridsweep.view.board.EdgeRouter.Route;
import gridsweep.view.board.EdgeRouter.RouteCell;
import gridsweep.view.board.RoutedGraph.RoutedDot;
import gridsweep.view.canvas.Rect;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RoutedGraphTest {
  @Test
  void everyEdgeJoinsItsDotToItsNextStateAndHidesNoText() {
    int routed = 0;
    for (long seed = 0; seed < 12; seed++) {
      Model model = RandomModels.discounted(seed);
      Optional<RoutedGraph> graph =
          RoutedGraph.of(new RoutedGraph.Request(model, List.of(), 78, 19, false));
      graph.ifPresent(RoutedGraphTest::check);
      routed += graph.isPresent() ? 1 : 0;
    }
    assertThat(routed).isGreaterThanOrEqualTo(9);
  }

  private static void check(RoutedGraph graph) {
    List<Rect> texts =
        Stream.concat(graph.nodes().stream(), graph.dots().stream().map(RoutedDot::box)).toList();
    for (RoutedDot dot : graph.dots()) {
      if (dot.stem() != null) {
        assertJoins(dot.stem(), graph.nodes().get(dot.dot().state()), dot.box());
      }
      for (int k = 0; k < dot.edges().size(); k++) {
        int next = dot.dot().edges().get(k).next();
        if (next != Model.END) {
          assertJoins(dot.edges().get(k), dot.box(), graph.nodes().get(next));
        }
      }
      assertThat(dot.routes().flatMap(route -> route.steps().stream()))
          .noneMatch(cell -> texts.stream().anyMatch(box -> box.contains(cell.x(), cell.y())));
    }
  }

  private static void assertJoins(Route route, Rect from, Rect to) {
    Rect before = from;
    for (RouteCell cell : route.steps()) {
      int x = cell.x() - cell.in().columnStep();
      int y = cell.y() - cell.in().rowStep();
      assertThat(before.contains(x, y) || route.label().contains(x, y)).isTrue();
      before = new Rect(cell.x(), cell.y(), 1, 1);
    }
    RouteCell last = route.steps().get(route.steps().size() - 1);
    assertThat(to.contains(last.x() + last.out().columnStep(), last.y() + last.out().rowStep()))
        .isTrue();
  }
}
