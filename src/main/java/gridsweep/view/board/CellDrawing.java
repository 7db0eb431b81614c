package gridsweep.view.board;

import gridsweep.command.Numbers;
import gridsweep.solver.ActionValues;
import gridsweep.solver.Model;
import gridsweep.view.board.CellStyles.CellStyle;
import gridsweep.view.board.CellStyles.Sign;
import gridsweep.view.figure.Box;
import gridsweep.view.figure.Drawing;
import gridsweep.view.figure.Lettering;
import gridsweep.view.figure.Outline;
import gridsweep.view.theme.ColourMath;
import gridsweep.view.theme.Swatch;
import gridsweep.world.board.Direction;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What one cell of a figure holds: a sign, or as much of a value and its arrows as is legible. */
record CellDrawing(Drawing drawing, Heatmap map, CellStyle style, Box box) {
  /** Smaller cells show only their colour. */
  static final double SMALLEST = 9;

  private static final double FOR_VALUE = 30;
  private static final double FOR_BOTH = 38;
  private static final double FOR_Q = 76;

  static int textOn(Swatch swatch) {
    return ColourMath.rgb(swatch.text().foreground());
  }

  /** A terminal saves a column by writing -.74, which a figure need not do. */
  private static String withLeadingZero(String number) {
    return number.replace("-.", "-0.");
  }

  private Model model() {
    return map.world().model();
  }

  private Lettering type(double share) {
    return Lettering.of(Math.min(30, share * box.width()), textOn(style.swatch()));
  }

  private void write(double down, String text, Lettering lettering) {
    drawing.text(box.middleX(), box.y() + down * box.height(), text, lettering, box.width() - 2);
  }

  void draw() {
    Sign sign = style.sign();
    ActionValues q = map.cells().actionValues();
    if (sign != null) {
      drawSign(sign);
    } else if (q != null && box.width() >= FOR_Q && model().actions(style.state()) <= 8) {
      drawActionValues(q);
    } else if (!map.cells().banded()) {
      drawValueAndActions();
    }
    if (style.mark().urgent()) {
      int colour = ColourMath.rgb(drawing.palette().of(style.mark().colour()).colour());
      drawing.stroke(new Outline().rectangle(box.inset(2)), colour, Math.min(5, box.width() / 6));
    } else if (style.mark() == Mark.TRAIL) {
      double radius = box.width() / 16;
      drawing.fill(
          new Outline().circle(box.right() - 2 * radius, box.bottom() - 2 * radius, radius),
          textOn(style.swatch()));
    }
  }

  private void drawSign(Sign sign) {
    if (box.width() < FOR_BOTH || sign.word.isEmpty()) {
      write(0.5, String.valueOf(sign.icon), type(sign == Sign.FOG ? 0.4 : 0.7));
      return;
    }
    String prize = sign == Sign.GOAL || sign == Sign.HOLE ? map.cells().prize(style.state()) : "";
    write(prize.isEmpty() ? 0.5 : 0.35, sign.word, type(0.27));
    write(0.68, prize, type(0.24));
  }

  private Optional<Direction> direction(int action) {
    return Direction.named(model().actionName(style.state(), action));
  }

  private void drawValueAndActions() {
    int state = style.state();
    int[] actions = map.cells().actions(state);
    List<Direction> ways =
        IntStream.of(actions).mapToObj(this::direction).flatMap(Optional::stream).toList();
    double size = box.width();
    boolean both = actions.length > 0 && size >= FOR_BOTH;
    if (both || (ways.isEmpty() && size >= FOR_VALUE)) {
      write(
          both ? 0.26 : 0.5,
          withLeadingZero(map.cells().label(state, 5)),
          type(both ? 0.28 : 0.33));
    }
    if (!ways.isEmpty()) {
      drawArrows(ways, box.y() + size * (both ? 0.69 : 0.5), size * (both ? 0.25 : 0.42));
    } else if (both) {
      write(0.68, Arrows.of(model(), state, actions, 8), type(0.22));
    }
    if (size >= FOR_BOTH) {
      String tag = String.valueOf(style.tag());
      drawing.text(box.x() + size * 0.12, box.bottom() - size * 0.14, tag, type(0.2).bold());
    }
  }

  /** Tied moves start from one point. A single one has the whole width. */
  private void drawArrows(List<Direction> ways, double y, double reach) {
    Outline shafts = new Outline();
    Outline heads = new Outline();
    double x = box.middleX();
    double length = ways.size() == 1 ? 0.85 * reach : reach;
    double head = reach * (ways.size() == 1 ? 0.65 : 0.48);
    for (Direction way : ways) {
      double angle = Math.atan2(way.rowStep(), way.columnStep());
      double tail = ways.size() == 1 ? -length : 0;
      double neck = length - 0.8 * head;
      shafts
          .move(x + tail * Math.cos(angle), y + tail * Math.sin(angle))
          .line(x + neck * Math.cos(angle), y + neck * Math.sin(angle));
      heads.arrowhead(x + length * Math.cos(angle), y + length * Math.sin(angle), angle, head);
    }
    drawing.stroke(shafts, textOn(style.swatch()), Math.max(0.8, reach / 10));
    drawing.fill(heads, textOn(style.swatch()));
  }

  /** A move's q stands on its side of the cell, and other actions are listed. The best are bold. */
  private void drawActionValues(ActionValues q) {
    int state = style.state();
    int count = model().actions(state);
    int[] best = map.cells().actions(state);
    boolean compass = IntStream.range(0, count).allMatch(a -> direction(a).isPresent());
    if (compass && count == 4) {
      Outline diagonals = new Outline().move(box.x(), box.y()).line(box.right(), box.bottom());
      diagonals.move(box.right(), box.y()).line(box.x(), box.bottom());
      drawing.stroke(diagonals, drawing.background(), 0.5);
    }
    for (int action = 0; action < count; action++) {
      int wanted = action;
      Lettering plain = type(count > 4 ? 0.095 : 0.125);
      Lettering type = IntStream.of(best).anyMatch(a -> a == wanted) ? plain.bold() : plain;
      double value = q.q(state, action);
      String number = Double.isNaN(value) ? "·" : withLeadingZero(Numbers.fit(value, 5));
      if (compass) {
        Direction way = direction(action).orElseThrow();
        drawing.text(
            box.middleX() + way.columnStep() * box.width() * (count > 4 ? 0.32 : 0.275),
            box.middleY() + way.rowStep() * box.height() * 0.32,
            number,
            type);
      } else {
        write((action + 1.0) / (count + 1), model().actionName(state, action) + " " + number, type);
      }
    }
  }
}
