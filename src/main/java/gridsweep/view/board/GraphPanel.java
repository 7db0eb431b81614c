package gridsweep.view.board;

import gridsweep.command.Numbers;
import gridsweep.solver.ActionValues;
import gridsweep.solver.Model;
import gridsweep.view.board.CellStyles.CellStyle;
import gridsweep.view.board.CellStyles.Sign;
import gridsweep.view.figure.Box;
import gridsweep.view.figure.Drawing;
import gridsweep.view.figure.FigurePanel;
import gridsweep.view.figure.Lettering;
import gridsweep.view.figure.Outline;
import gridsweep.view.theme.ColourMath;
import gridsweep.world.board.GraphLayout;
import gridsweep.world.board.GraphLayout.Dot;
import gridsweep.world.board.GraphLayout.Edge;
import gridsweep.world.board.GraphLayout.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A transition graph as a vector drawing, with the best actions in colour. */
record GraphPanel(Heatmap map) implements FigurePanel {
  /** More edges than this are a tangle, and a list says more. */
  static final int MOST_EDGES = 40;

  private static final double DOT = 7;

  @Override
  public String title() {
    return map.title();
  }

  private GraphLayout layout() {
    return GraphLayout.of(map.world().model(), map.world().layout(), 2);
  }

  @Override
  public Box fit(Box room) {
    return new Box(
        0,
        0,
        room.width(),
        Math.min(
            room.height(),
            (layout().dots().stream().allMatch(dot -> dot.name().isEmpty()) ? 300 : 600)
                * layout().rows()));
  }

  @Override
  public void draw(Drawing drawing, Box box) {
    GraphLayout layout = layout();
    double spacing = Math.min(box.width() / layout.columns(), box.height() / layout.rows());
    double radius = Math.max(24, Math.min(54, spacing / 3.8));
    GraphPlacer placer = new GraphPlacer(box, Math.max(12, radius / 3));
    List<Place> nodes = layout.nodes().stream().map(at -> placer.node(at, radius)).toList();
    List<Place> dots = new ArrayList<>();
    for (Dot dot : layout.dots()) {
      boolean none = dot.name().isEmpty();
      dots.add(none ? nodes.get(dot.state()) : placer.dot(placer.scaled(dot.place()), radius));
    }
    CellStyles styles = map.styles(drawing.palette());
    List<Runnable> labels = new ArrayList<>();
    for (int i = 0; i < dots.size(); i++) {
      Dot dot = layout.dots().get(i);
      Place at = dots.get(i);
      if (styles.of(dot.state()).sign() == Sign.FOG) {
        continue;
      }
      boolean best = !dot.name().isEmpty() && isBest(dot);
      int colour = best ? drawing.series(1) : drawing.muted();
      double width = best ? 3 : 1.5;
      Lettering plain = Lettering.of(placer.type(), best ? colour : drawing.foreground());
      if (!dot.name().isEmpty()) {
        drawing.stroke(
            placer.curve(nodes.get(dot.state()), radius, at, DOT).outline(), colour, width);
        drawing.fill(new Outline().circle(at.x(), at.y(), DOT), colour);
        labels.add(0, () -> placer.labelBeside(drawing, List.of(at), name(dot), plain.bold()));
      }
      for (Edge edge : map.cells().showsDynamics() ? dot.edges() : List.<Edge>of()) {
        boolean ends = edge.next() == Model.END;
        Place to =
            ends
                ? placer.dot(new Place(at.x(), at.y() + 2 * radius), radius)
                : nodes.get(edge.next());
        GraphPlacer.Curve curve =
            placer.curve(at, dot.name().isEmpty() ? radius : DOT, to, ends ? 12 : radius + 2);
        drawing.stroke(curve.outline(), colour, width);
        drawing.fill(curve.head(), colour);
        if (ends) {
          drawing.fill(new Outline().rectangle(Box.around(to.x(), to.y(), 16, 16)), colour);
        }
        labels.add(() -> placer.label(drawing, curve, text(edge), plain));
      }
    }
    for (int state = 0; state < nodes.size(); state++) {
      drawNode(drawing, styles, state, nodes.get(state), radius);
    }
    labels.forEach(Runnable::run);
  }

  private boolean isBest(Dot dot) {
    return IntStream.of(map.cells().actions(dot.state())).anyMatch(dot.actions()::contains);
  }

  private String name(Dot dot) {
    ActionValues values = map.cells().actionValues();
    double q = values == null ? Double.NaN : values.q(dot.state(), dot.actions().get(0));
    return dot.name() + (Double.isNaN(q) ? "" : ": q " + Numbers.fit(q, 5));
  }

  private static String text(Edge edge) {
    String chance = edge.probability() < 1 ? "p " + Numbers.brief(edge.probability()) : "";
    String reward =
        edge.reward() == 0 ? "" : (edge.reward() > 0 ? "r +" : "r ") + Numbers.brief(edge.reward());
    return chance + (chance.isEmpty() || reward.isEmpty() ? "" : ", ") + reward;
  }

  private void drawNode(Drawing drawing, CellStyles styles, int state, Place at, double radius) {
    CellStyle style = styles.of(state);
    Model model = map.world().model();
    Outline shape =
        model.terminal(state) && style.sign() != Sign.FOG
            ? new Outline().rectangle(Box.around(at.x(), at.y(), 1.6 * radius, 1.6 * radius))
            : new Outline().circle(at.x(), at.y(), radius);
    drawing.fill(shape, ColourMath.rgb(style.swatch().colour()));
    drawing.stroke(shape, drawing.foreground(), style.mark().urgent() ? 6 : 1.5);
    Lettering type = Lettering.of(Math.max(12, 0.4 * radius), CellDrawing.textOn(style.swatch()));
    Sign sign = style.sign();
    String value = sign == null ? map.cells().label(state, 6) : sign == Sign.FOG ? "?" : "0";
    drawing.text(at.x(), at.y() - 0.24 * radius, model.stateName(state), type.bold(), 1.5 * radius);
    drawing.text(at.x(), at.y() + 0.28 * radius, value, type, 1.7 * radius);
  }
}
