package gridsweep.view.figure;

/** One chart, board or table of a figure. */
public interface FigurePanel {
  String title();

  /** Returns how much of a room it uses. */
  default Box fit(Box room) {
    return room;
  }

  default Legend legend() {
    return Legend.NONE;
  }

  void draw(Drawing drawing, Box box);
}
