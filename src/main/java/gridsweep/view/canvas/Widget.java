package gridsweep.view.canvas;

/** Something that draws itself into whatever space it is given, however small. */
@FunctionalInterface
public interface Widget {
  void draw(Canvas canvas);
}
