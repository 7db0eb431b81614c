package gridsweep.view.board;

import gridsweep.view.figure.Box;
import gridsweep.view.figure.Drawing;
import gridsweep.view.figure.Lettering;
import gridsweep.view.figure.Outline;
import gridsweep.world.board.GraphLayout.Place;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Places the parts of a drawn graph one by one, each where it covers least of those before. */
final class GraphPlacer {
  private static final int POINTS = 48;
  private static final int ANGLES = 12;

  /** Points along an edge, from the rim of one shape to the rim of another. */
  record Curve(List<Place> points) {
    Outline outline() {
      Outline outline = new Outline().move(points.get(0).x(), points.get(0).y());
      points.subList(1, points.size() - 1).forEach(point -> outline.line(point.x(), point.y()));
      return outline;
    }

    Outline head() {
      Place tip = points.get(points.size() - 1);
      Place before = points.get(Math.max(0, points.size() - 3));
      double angle = Math.atan2(tip.y() - before.y(), tip.x() - before.x());
      return new Outline().arrowhead(tip.x(), tip.y(), angle, 15);
    }

    /** Returns the places for a label, the most wanted first. */
    List<Place> middle() {
      return IntStream.of(5, 4, 6, 3, 7).mapToObj(i -> points.get(points.size() * i / 10)).toList();
    }
  }

  private final Box page;
  private final double type;
  private final List<Box> taken = new ArrayList<>();

  private final List<Place> dots = new ArrayList<>();

  GraphPlacer(Box page, double type) {
    this.page = page;
    this.type = type;
  }

  double type() {
    return type;
  }

  Place scaled(Place place) {
    return new Place(page.x() + place.x() * page.width(), page.y() + place.y() * page.height());
  }

  Place node(Place place, double radius) {
    Place at = scaled(place);
    taken.add(square(at, 2 * radius));
    return at;
  }

  /** Returns a free place near the wanted one. */
  Place dot(Place wanted, double room) {
    Place best =
        DoubleStream.of(0, 0.6, 1.2, 2, 2.8, 3.6)
            .boxed()
            .flatMap(
                far ->
                    IntStream.range(0, ANGLES)
                        .mapToObj(i -> away(wanted, i, far * room, far * room)))
            .min(
                Comparator.comparingDouble(
                    at ->
                        covered(square(at, 2.4 * room))
                            + crowding(at, room)
                            + distance(at, wanted)))
            .orElseThrow();
    taken.add(square(best, 20));
    dots.add(best);
    return best;
  }

  /** Dots need more room between them than other things do, for their edges and labels. */
  private double crowding(Place at, double room) {
    return dots.stream().mapToDouble(dot -> 4 * Math.max(0, 3.4 * room - distance(at, dot))).sum();
  }

  /** Returns the straightest free curve between two circles, or a loop if they are the same. */
  Curve curve(Place from, double fromRadius, Place to, double toRadius) {
    List<Curve> choices = new ArrayList<>();
    double dx = to.x() - from.x();
    double dy = to.y() - from.y();
    for (int i = 0; i < ANGLES; i++) {
      int step = (i + 1) / 2;
      double bend = 0.13 * step * (i % 2 == 0 ? -1 : 1);
      double reach = 3.4 * fromRadius;
      Place first =
          from.equals(to)
              ? away(from, i - 4, reach, reach)
              : new Place(from.x() + dx / 4 + bend * dy, from.y() + dy / 4 - bend * dx);
      Place second =
          from.equals(to)
              ? away(from, i - 2, reach, reach)
              : new Place(first.x() + dx / 2, first.y() + dy / 2);
      List<Place> points = bezier(from, first, second, to);
      List<Place> outside =
          points.stream()
              .filter(at -> distance(at, from) >= fromRadius && distance(at, to) >= toRadius)
              .toList();
      choices.add(new Curve(outside.size() > 2 ? outside : points));
    }
    Curve best =
        choices.stream()
            .min(
                Comparator.comparingDouble(
                    curve ->
                        crossed(curve, from, fromRadius, to, toRadius)
                            + 25 * choices.indexOf(curve)))
            .orElseThrow();
    best.points().forEach(point -> taken.add(square(point, 5)));
    return best;
  }

  /** Near its two ends, every curve meets others. */
  private double crossed(Curve curve, Place from, double fromRadius, Place to, double toRadius) {
    return curve.points().stream()
        .filter(at -> distance(at, from) > 1.4 * fromRadius + 14)
        .filter(at -> distance(at, to) > 1.4 * toRadius + 14)
        .mapToDouble(at -> covered(square(at, 20)))
        .sum();
  }

  /** Writes a label on its curve, where it cannot be taken for another's, or beside a short one. */
  void label(Drawing drawing, Curve curve, String text, Lettering lettering) {
    double width = Lettering.width(text, type);
    if (text.isEmpty()
        || distance(curve.points().get(0), curve.points().get(curve.points().size() - 1))
            < width + 70) {
      labelBeside(drawing, curve.middle(), text, lettering);
      return;
    }
    List<Box> own = curve.points().stream().map(point -> square(point, 5)).toList();
    Box best =
        curve.middle().stream()
            .map(at -> Box.around(at.x(), at.y(), width, type + 4))
            .min(
                Comparator.comparingDouble(
                    box -> covered(box) - Math.rint(own.stream().mapToDouble(box::overlap).sum())))
            .orElseThrow();
    taken.add(best);
    drawing.fill(new Outline().rectangle(best), drawing.background());
    drawing.text(best.middleX(), best.middleY(), text, lettering);
  }

  /** Writes a label beside one of some places. */
  void labelBeside(Drawing drawing, List<Place> places, String whole, Lettering lettering) {
    String text = lettering.fit(whole, 240);
    if (text.isEmpty()) {
      return;
    }
    double width = Lettering.width(text, type);
    Box best =
        places.stream()
            .flatMap(
                place ->
                    IntStream.of(9, 3, 0, 6, 11, 1, 5, 7)
                        .mapToObj(i -> away(place, i, width / 2 + 14, type + 3)))
            .map(at -> Box.around(at.x(), at.y(), width, type + 2))
            .min(Comparator.comparingDouble(this::covered))
            .orElseThrow();
    taken.add(best);
    drawing.text(best.middleX(), best.middleY(), text, lettering);
  }

  private double covered(Box box) {
    double outside = box.width() * box.height() - box.overlap(page);
    return Math.rint(3 * outside + taken.stream().mapToDouble(box::overlap).sum());
  }

  private static List<Place> bezier(Place a, Place b, Place c, Place d) {
    List<Place> points = new ArrayList<>();
    for (int i = 0; i <= POINTS; i++) {
      double t = (double) i / POINTS;
      Place middle = mix(b, c, t);
      points.add(mix(mix(mix(a, b, t), middle, t), mix(middle, mix(c, d, t), t), t));
    }
    return points;
  }

  private static Place mix(Place from, Place to, double share) {
    return new Place(
        from.x() + share * (to.x() - from.x()), from.y() + share * (to.y() - from.y()));
  }

  /** Returns a point on an ellipse, some twelfths of a turn clockwise from the right. */
  private static Place away(Place from, int twelfths, double across, double down) {
    double angle = 2 * Math.PI * twelfths / ANGLES;
    return new Place(from.x() + across * Math.cos(angle), from.y() + down * Math.sin(angle));
  }

  private static Box square(Place at, double side) {
    return Box.around(at.x(), at.y(), side, side);
  }

  private static double distance(Place one, Place other) {
    return Math.hypot(one.x() - other.x(), one.y() - other.y());
  }
}
