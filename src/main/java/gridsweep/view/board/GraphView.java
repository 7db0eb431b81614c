package gridsweep.view.board;

import gridsweep.command.Numbers;
import gridsweep.solver.ActionValues;
import gridsweep.solver.Model;
import gridsweep.view.board.CellStyles.CellStyle;
import gridsweep.view.board.CellStyles.Sign;
import gridsweep.view.board.EdgeRouter.Route;
import gridsweep.view.board.EdgeRouter.RouteCell;
import gridsweep.view.board.RoutedGraph.RoutedDot;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.canvas.Rect;
import gridsweep.view.theme.Look;
import gridsweep.view.theme.NamedColour;
import gridsweep.view.theme.Role;
import gridsweep.view.theme.Style;
import gridsweep.view.theme.Swatch;
import gridsweep.world.board.Direction;
import gridsweep.world.board.GraphBoard;
import gridsweep.world.board.GraphLayout;
import gridsweep.world.board.GraphLayout.Dot;
import gridsweep.world.board.GraphLayout.Edge;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A small model as named nodes, action dots and edges. A greedy action has heavy lines. */
record GraphView(Model model, CellStyles styles, Viewport viewport) implements BoardView {
  private static final double CERTAIN = 1 - 1e-12;
  private static final List<Line> LEGEND =
      List.of(
          Line.of(" ━●", Role.ACCENT).then(" policy ", Role.DIM),
          Line.of(" 0.5 ", Role.PLAIN).then("chance ", Role.DIM),
          Line.of(" +1 ", Role.GOOD).then("reward ", Role.DIM));

  /** A route as it looks in this frame. */
  private record Stroke(Route route, @Nullable Edge edge, boolean heavy, boolean lit) {
    Role role() {
      return lit ? Role.WARNING : heavy ? Role.ACCENT : Role.BORDER;
    }
  }

  /** Returns an edge's probability unless it is 1, and its reward unless it is 0. */
  static Line label(Edge edge) {
    double p = edge.probability();
    // Three digits would turn a near certainty into 1.
    Line chance = Line.of(p > CERTAIN ? "" : p > 0.999 ? ">0.999" : Numbers.rough(p));
    String gap = chance.width() > 0 && edge.reward() != 0 ? " " : "";
    return chance
        .then(gap, Role.PLAIN)
        .then(edge.reward() == 0 ? Line.EMPTY : reward(edge.reward()));
  }

  static Line reward(double reward) {
    Role role = reward > 0 ? Role.GOOD : reward < 0 ? Role.BAD : Role.DIM;
    String digits = Numbers.brief(reward);
    return Line.of(
        (reward > 0 ? "+" : "") + (digits.length() <= 6 ? digits : Numbers.fit(reward, 6)), role);
  }

  private Cells cells() {
    return styles.cells();
  }

  @Override
  public boolean suits(Canvas inside) {
    return !viewport.zoomedIn() && routed(inside).isPresent();
  }

  private Optional<RoutedGraph> routed(Canvas inside) {
    if (!(styles.board() instanceof GraphBoard board) || !GraphLayout.suits(model)) {
      return Optional.empty();
    }
    return viewport.routed(
        new RoutedGraph.Request(
            model,
            board.layout(),
            inside.width(),
            inside.height(),
            cells().actionValues() != null));
  }

  @Override
  public void draw(Canvas inside, Canvas border) {
    RoutedGraph graph = routed(inside).orElseThrow();
    Canvas canvas =
        inside.region(
            (inside.width() - graph.width()) / 2,
            (inside.height() - graph.height()) / 2,
            graph.width(),
            graph.height());
    LitEdges lit = litEdges();
    List<Stroke> strokes = new ArrayList<>();
    for (RoutedDot routed : graph.dots()) {
      if (styles.of(routed.dot().state()).sign() != Sign.FOG) {
        boolean read =
            lit.state() == routed.dot().state()
                && routed.dot().actions().stream().anyMatch(lit.actions()::test);
        strokes.addAll(drawDot(canvas, routed, read ? lit : null));
      }
    }
    // Where two cross, the one that matters more passes over.
    strokes.sort(Comparator.comparing(Stroke::lit).thenComparing(Stroke::heavy));
    strokes.forEach(stroke -> drawStroke(canvas, stroke));
    strokes.forEach(stroke -> drawLabel(canvas, stroke));
    List<RouteCell> way =
        strokes.stream()
            .filter(Stroke::lit)
            .sorted(Comparator.comparing(stroke -> stroke.edge() != null))
            .limit(2)
            .flatMap(stroke -> stroke.route().steps().stream())
            .toList();
    int along = (int) (viewport.travelled(lit.move()) * way.size());
    boolean travelling = lit.move() > 0 && along < way.size();
    if (travelling) {
      Style agent = styles.palette().of(Mark.AGENT.colour()).strong();
      canvas.put(way.get(along).x(), way.get(along).y(), Mark.AGENT.glyph(), agent);
    }
    List<Rect> places = new ArrayList<>();
    for (int state = 0; state < model.states(); state++) {
      Canvas node = canvas.region(graph.nodes().get(state));
      drawNode(node, state, travelling);
      places.add(node.bounds());
    }
    viewport.showNodes(places);
    boolean choices = graph.dots().stream().anyMatch(dot -> dot.stem() != null);
    int x = 0;
    for (Line entry : LEGEND.subList(choices ? 0 : 1, cells().showsDynamics() ? 3 : 1)) {
      x = x + entry.width() <= border.width() ? border.text(x, 0, entry) : x;
    }
  }

  private LitEdges litEdges() {
    LitEdges own = cells().litEdges();
    int next =
        IntStream.range(0, model.states())
            .filter(state -> cells().mark(state) == Mark.NEXT)
            .findFirst()
            .orElse(-1);
    return own != null ? own : LitEdges.allOf(viewport.cursorShown() ? viewport.row() : next);
  }

  private List<Stroke> drawDot(Canvas canvas, RoutedDot routed, @Nullable LitEdges lit) {
    Dot dot = routed.dot();
    int[] best = cells().actions(dot.state());
    // While all of a state's actions tie, none stands out.
    boolean heavy =
        routed.stem() != null
            && IntStream.of(best).anyMatch(dot.actions()::contains)
            && (best.length < model.actions(dot.state()) || best.length == dot.actions().size());
    List<Stroke> strokes = new ArrayList<>();
    for (int k = 0; k < dot.edges().size(); k++) {
      Edge edge = dot.edges().get(k);
      boolean taken = lit != null && lit.outcomes().test(edge.next(), edge.reward());
      if (taken || cells().showsDynamics()) {
        strokes.add(new Stroke(routed.edges().get(k), edge, heavy, taken));
      }
    }
    if (routed.stem() != null) {
      Stroke stem = new Stroke(routed.stem(), null, heavy, lit != null);
      strokes.add(stem);
      Canvas box = canvas.region(routed.box());
      ActionValues q = cells().actionValues();
      int room = box.width() - (q == null ? 0 : RoutedGraph.Q_WIDTH + 1);
      Line name = Line.of("● ", heavy || lit != null ? stem.role() : Role.DIM);
      box.text(0, 0, name.then(dot.name(), heavy ? Role.STRONG : Role.DIM).fit(room));
      if (q != null) {
        double value =
            dot.actions().stream()
                .mapToDouble(a -> q.q(dot.state(), a))
                .reduce(Double.NaN, (a, b) -> Double.isNaN(a) || b > a ? b : a);
        String text = Double.isNaN(value) ? "·" : Numbers.fit(value, RoutedGraph.Q_WIDTH);
        box.textRight(0, text, heavy ? Role.ACCENT : Role.PLAIN);
      }
    }
    return strokes;
  }

  private static void drawStroke(Canvas canvas, Stroke stroke) {
    boolean colourless = canvas.theme().look().colours() == Look.Colours.NONE;
    Style style = canvas.theme().style(stroke.lit() && colourless ? Role.STRONG : stroke.role());
    List<RouteCell> steps = stroke.route().steps();
    for (RouteCell step : steps) {
      canvas.put(step.x(), step.y(), glyph(step, stroke.heavy()), style);
    }
    RouteCell last = steps.get(steps.size() - 1);
    if (stroke.edge() != null) {
      char head = "▲◀▼▶".charAt(Direction.STRAIGHT.indexOf(last.out()));
      canvas.put(
          last.x(),
          last.y(),
          stroke.edge().next() == Model.END ? Sign.END.icon : head,
          stroke.role() == Role.BORDER ? canvas.theme().style(Role.DIM) : style);
    }
  }

  private static char glyph(RouteCell step, boolean heavy) {
    String glyphs = heavy ? "━┃┏┓┗┛" : "─│╭╮╰╯";
    if (step.in() == step.out()) {
      return glyphs.charAt(Math.abs(step.in().rowStep()));
    }
    boolean opensUp = step.in() == Direction.DOWN || step.out() == Direction.UP;
    boolean opensLeft = step.in() == Direction.RIGHT || step.out() == Direction.LEFT;
    return glyphs.charAt(2 + (opensUp ? 2 : 0) + (opensLeft ? 1 : 0));
  }

  private void drawLabel(Canvas canvas, Stroke stroke) {
    Rect room = stroke.route().label();
    if (stroke.edge() != null && room.width() > 0) {
      // In fog the player has seen the reward, but not the chance.
      Line label = cells().showsDynamics() ? label(stroke.edge()) : reward(stroke.edge().reward());
      canvas.region(room).textCentred(0, label);
    }
  }

  private void drawNode(Canvas node, int state, boolean travelling) {
    CellStyle look = styles.of(state);
    Mark mark = travelling && look.mark() == Mark.AGENT ? Mark.NONE : look.mark();
    Swatch swatch =
        mark.urgent() && mark != Mark.NEXT ? styles.palette().of(mark.colour()) : look.swatch();
    int rim = (node.height() - 2) / 2;
    Canvas face = node.region(0, rim, node.width(), 2);
    face.fill(face.area(), ' ', swatch.text());
    if (node.theme().hasHalfBlocks()) {
      Style round = Style.PLAIN.withForeground(swatch.colour());
      node.fill(new Rect(1, 0, node.width() - 2, rim), '▄', round);
      node.fill(new Rect(1, 3, node.width() - 2, rim), '▀', round);
    }
    int room = node.width() - 2;
    face.textCentred(0, Line.of(model.stateName(state)).fit(room).text(), swatch.strong());
    face.textCentred(1, styles.text(state, Math.min(room, 6)), swatch.text());
    boolean cursor = viewport.hasCursorAt(0, state, 0);
    if (cursor || !node.theme().hasHalfBlocks()) {
      String frame = cursor ? "┏┓┗┛" : "╭╮╰╯";
      for (int corner = 0; corner < 4; corner++) {
        face.put(corner % 2 * (room + 1), corner / 2, frame.charAt(corner), swatch.strong());
      }
    }
    if (mark != Mark.NONE && mark != Mark.READ) {
      NamedColour colour = mark.colour();
      face.put(
          0, 0, mark.glyph(), (mark == Mark.TRAIL ? swatch : styles.palette().of(colour)).strong());
    }
  }
}
