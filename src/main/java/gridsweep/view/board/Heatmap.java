package gridsweep.view.board;

import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Widget;
import gridsweep.view.theme.ColourScale;
import gridsweep.view.theme.Palette;
import gridsweep.world.World;
import java.util.stream.Stream;

/** A board in a box. The cost of drawing depends on the size of the box, not of the world. */
public record Heatmap(World world, Cells cells, ColourScale scale, Viewport viewport, String title)
    implements Widget {
  @Override
  public void draw(Canvas canvas) {
    Canvas inside = canvas.box(title);
    if (inside.width() == 0 || inside.height() == 0) {
      return;
    }
    Canvas border = canvas.region(1, canvas.height() - 1, canvas.width() - 2, 1);
    CellStyles styles = styles(canvas.theme().palette());
    Stream.of(
            new GraphView(world.model(), styles, viewport),
            new SequenceView(world.model(), world.board(), cells, viewport),
            new ListView(world.model(), styles, viewport),
            new TrackView(world.model(), styles, viewport),
            new GridView(world.model(), styles, viewport))
        .filter(view -> view.suits(inside))
        .findFirst()
        .ifPresent(view -> view.draw(inside, border));
  }

  CellStyles styles(Palette palette) {
    return new CellStyles(world.board(), cells, scale, palette);
  }

  public Heatmap titled(String other) {
    return new Heatmap(world, cells, scale, viewport, other);
  }

  public Heatmap scaled(ColourScale other) {
    return new Heatmap(world, cells, other, viewport, title);
  }
}
