package gridsweep.view.board;

import gridsweep.solver.Model;
import gridsweep.view.board.EdgeRouter.Route;
import gridsweep.view.canvas.Glyphs;
import gridsweep.view.canvas.Line;
import gridsweep.view.canvas.Rect;
import gridsweep.world.board.GraphLayout;
import gridsweep.world.board.GraphLayout.Dot;
import gridsweep.world.board.GraphLayout.Edge;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A {@link GraphLayout} fitted to character cells: boxes for nodes and dots, and routes between.
 */
final class RoutedGraph {
  /** The columns for a q value after an action's name. */
  static final int Q_WIDTH = 5;

  private static final int ORDERS = 10;
  private static final int PASSES = 2;
  private static final int PLACES_TRIED = 14;

  /** Search nodes to expand before settling for what there is, so that the screen stays quick. */
  private static final int WORK = 120_000;

  /** And before giving up. */
  private static final int MOST_WORK = 8 * WORK;

  /** Beyond this share of the room, text leaves no space for the edges. */
  private static final double FULLEST = 0.42;

  private static final int WIDEST_SLOT = 34;
  private static final int TALLEST_SLOT = 12;

  /** What a routing depends on. */
  record Request(Model model, List<List<Integer>> layout, int width, int height, boolean showsQ) {
    /** Returns all that shapes the picture, which the discount does not. */
    List<Object> key() {
      List<Integer> states = IntStream.range(0, model.states()).boxed().toList();
      List<Dot> dots = GraphLayout.of(model, List.of(states), 1).dots();
      return List.of(
          states.stream().map(model::stateName).toList(), dots, layout, width, height, showsQ);
    }
  }

  /** A dot's box, the route to it from its state unless it has no name, and its edges' routes. */
  record RoutedDot(Dot dot, Rect box, @Nullable Route stem, List<Route> edges, int cost) {
    Stream<Route> routes() {
      return Stream.concat(Stream.ofNullable(stem), edges.stream());
    }
  }

  private final Request request;
  private final GraphLayout layout;
  private final boolean labelled;
  private final int width;
  private final int height;
  private final List<Rect> nodes;
  private final List<@Nullable RoutedDot> dots;

  private RoutedGraph(Request request, GraphLayout layout, boolean labelled) {
    this.request = request;
    this.layout = layout;
    this.labelled = labelled;
    width = Math.min(request.width(), WIDEST_SLOT * layout.columns() + WIDEST_SLOT / 4);
    height = Math.min(request.height(), TALLEST_SLOT * layout.rows() + TALLEST_SLOT / 2);
    nodes = IntStream.range(0, layout.nodes().size()).mapToObj(this::box).toList();
    dots = new ArrayList<>(Collections.nCopies(layout.dots().size(), null));
  }

  /** Returns the graph with a label on every edge, or else with none; empty if neither is clear. */
  static Optional<RoutedGraph> of(Request request) {
    double aspect = request.width() / 2.0 / request.height();
    List<GraphLayout> layouts =
        Stream.of(request.layout(), List.<List<Integer>>of())
            .distinct()
            .map(rows -> GraphLayout.of(request.model(), rows, aspect))
            .toList();
    for (boolean labelled : List.of(true, false)) {
      for (GraphLayout layout : layouts) {
        RoutedGraph graph = new RoutedGraph(request, layout, labelled);
        if (graph.hasRoom() && graph.route()) {
          return Optional.of(graph);
        }
      }
    }
    return Optional.empty();
  }

  int width() {
    return width;
  }

  int height() {
    return height;
  }

  List<Rect> nodes() {
    return nodes;
  }

  List<RoutedDot> dots() {
    return dots.stream().filter(Objects::nonNull).toList();
  }

  private Rect box(int state) {
    int slot = width / layout.columns();
    boolean roomy = slot >= 22 && height / layout.rows() >= 9;
    int name = Line.of(request.model().stateName(state)).width();
    int value = request.model().terminal(state) ? 3 : slot < 15 ? 4 : roomy ? 6 : 5;
    int wide = Math.max(value, Math.min(name, Math.max(8, slot * 3 / 5))) + (roomy ? 4 : 2);
    int tall = roomy ? 4 : 2;
    GraphLayout.Place place = layout.nodes().get(state);
    return new Rect(corner(place.x(), wide, width), corner(place.y(), tall, height), wide, tall);
  }

  private static int corner(double centre, int size, int room) {
    return (int) Math.max(0, Math.min(room - size, Math.round(centre * room - size / 2.0)));
  }

  private int dotWidth(Dot dot) {
    int name = Math.min(Glyphs.width(Glyphs.clean(dot.name())), labelled ? 12 : 6);
    return 2 + name + (request.showsQ() ? 1 + Q_WIDTH : 0);
  }

  private int labelWidth(Edge edge) {
    return labelled ? GraphView.label(edge).width() : 0;
  }

  private boolean hasRoom() {
    int text = nodes.stream().mapToInt(box -> box.width() * box.height()).sum();
    for (Dot dot : layout.dots()) {
      text += dot.name().isEmpty() ? 0 : dotWidth(dot) + 2;
      text += dot.edges().stream().mapToInt(edge -> labelWidth(edge) + 4).sum();
    }
    boolean apart =
        nodes.stream()
            .allMatch(
                one ->
                    nodes.stream()
                            .filter(other -> EdgeRouter.distance(one, other) < 4 * EdgeRouter.STEP)
                            .count()
                        == 1);
    return apart
        && text <= FULLEST * width * height
        && nodes.stream().allMatch(box -> box.right() <= width && box.bottom() <= height);
  }

  /** Routes the dots in several orders and keeps the best; tells whether that is clear. */
  private boolean route() {
    EdgeRouter router = new EdgeRouter(width, height);
    nodes.forEach(router::add);
    byte[] onlyNodes = router.save();
    List<Integer> order = new ArrayList<>(IntStream.range(0, dots.size()).boxed().toList());
    Random random = new Random(1);
    List<List<RoutedDot>> tries = new ArrayList<>();
    for (int attempt = 0; attempt < ORDERS && router.work() < WORK; attempt++) {
      if (route(router, onlyNodes, order)) {
        tries.add(dots());
      }
      Collections.fill(dots, null);
      Collections.shuffle(order, random);
    }
    if (tries.isEmpty()) {
      return false;
    }
    Collections.copy(
        dots,
        Collections.min(
            tries, Comparator.comparingInt(all -> all.stream().mapToInt(RoutedDot::cost).sum())));
    List<Route> routes = dots().stream().flatMap(RoutedDot::routes).toList();
    return routes.stream().mapToInt(Route::crossings).sum() <= routes.size() / (labelled ? 2 : 1);
  }

  /** Routes each dot among the others, then rips each up and routes it again. */
  private boolean route(EdgeRouter router, byte[] onlyNodes, List<Integer> order) {
    for (int pass = 0; pass < PASSES && (pass == 0 || router.work() < WORK); pass++) {
      for (int index : order) {
        RoutedDot before = dots.set(index, null);
        router.restore(onlyNodes);
        for (RoutedDot other : dots()) {
          router.add(other.box());
          other.routes().forEach(router::add);
        }
        RoutedDot best = cheapest(router, layout.dots().get(index), before);
        if (best == null || router.work() > MOST_WORK) {
          return false;
        }
        dots.set(index, best);
      }
    }
    return true;
  }

  private @Nullable RoutedDot cheapest(EdgeRouter router, Dot dot, @Nullable RoutedDot before) {
    byte[] others = router.save();
    List<Rect> places = places(router, dot);
    if (before != null) {
      places.add(0, before.box());
    }
    RoutedDot best = null;
    int tried = 0;
    for (Rect box : places) {
      int allowed = router.work() < WORK ? PLACES_TRIED : 1;
      if (tried++ >= (best == null ? 2 * PLACES_TRIED : allowed)) {
        break;
      }
      router.restore(others);
      RoutedDot routed = routeAt(router, dot, box, best == null ? Integer.MAX_VALUE : best.cost());
      best = routed == null ? best : routed;
    }
    return best == null ? before : best;
  }

  /** Returns the free places for a dot, the most promising first. */
  private List<Rect> places(EdgeRouter router, Dot dot) {
    if (dot.name().isEmpty()) {
      return new ArrayList<>(List.of(nodes.get(dot.state())));
    }
    record Promise(Rect box, int cost) {}
    List<Promise> places = new ArrayList<>();
    int wide = dotWidth(dot);
    Rect node = nodes.get(dot.state());
    // Every third column is enough, and one of them centres the dot on its state.
    for (int x = Math.floorMod(node.x() + (node.width() - wide) / 2, 3); x < width; x += 3) {
      for (int y = 0; y < height; y++) {
        Rect box = new Rect(x, y, wide, 1);
        if (router.hasRoom(x, y, wide)
            && nodes.stream()
                .noneMatch(near -> EdgeRouter.distance(box, near) <= 2 * EdgeRouter.STEP)) {
          int cost =
              straying(dot, box) + 2 * router.crowding(x, y, wide) + EdgeRouter.distance(node, box);
          for (Edge edge : dot.edges()) {
            int length = edge.next() == Model.END ? 0 : EdgeRouter.distance(box, target(edge));
            cost += Math.max(length, EdgeRouter.STEP * (labelWidth(edge) + 3));
          }
          places.add(new Promise(box, cost));
        }
      }
    }
    places.sort(Comparator.comparingInt(Promise::cost));
    return new ArrayList<>(places.stream().map(Promise::box).toList());
  }

  private Rect target(Edge edge) {
    return nodes.get(edge.next());
  }

  /** The cost of a dot's distance from its place in the layout. */
  private int straying(Dot dot, Rect box) {
    double across = box.x() + box.width() / 2.0 - dot.place().x() * width;
    double down = box.y() + 0.5 - dot.place().y() * height;
    return (int) (0.8 * EdgeRouter.STEP * Math.hypot(across, 2 * down));
  }

  private @Nullable RoutedDot routeAt(EdgeRouter router, Dot dot, Rect box, int limit) {
    int cost = straying(dot, box) + 2 * router.crowding(box.x(), box.y(), box.width());
    router.add(box);
    Route stem = null;
    if (!dot.name().isEmpty()) {
      stem = router.route(nodes.get(dot.state()), box, 0, limit - cost);
      if (stem == null) {
        return null;
      }
      router.add(stem);
      cost += stem.cost();
    }
    List<Route> edges = new ArrayList<>();
    for (Edge edge : dot.edges()) {
      Rect to = edge.next() == Model.END ? null : target(edge);
      Route route = router.route(box, to, labelWidth(edge), limit - cost);
      if (route == null) {
        return null;
      }
      router.add(route);
      edges.add(route);
      cost += route.cost();
    }
    return new RoutedDot(dot, box, stem, edges, cost);
  }
}
