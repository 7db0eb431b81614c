package gridsweep.app.lab;

import gridsweep.command.Numbers;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.canvas.Widget;
import gridsweep.view.theme.Role;
import gridsweep.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The top line: the world, the settings, and how far the run has come. */
public record Heading(String title, List<String> description, String position) implements Widget {
  private static final int SHORTEST_TITLE = 12;

  /** Returns the world's settings that belong at the end of a description. */
  public static List<String> parameters(World world) {
    List<String> parts = new ArrayList<>(List.of("γ " + Numbers.exact(world.model().gamma())));
    world.parameters().stream()
        .filter(each -> each.name().equals("slip") && each.value() > 0)
        .forEach(slip -> parts.add("slip " + Numbers.fixed(slip.value(), 2)));
    return parts;
  }

  /** Returns these parts of a description, and then the world's settings. */
  public static List<String> describe(List<String> parts, World world) {
    return Stream.concat(parts.stream(), parameters(world).stream()).toList();
  }

  @Override
  public void draw(Canvas canvas) {
    Line right = Line.of(position + " ", Role.ACCENT);
    Line name = Line.of(title, Role.STRONG);
    int room = canvas.width() - right.width() - 4;
    List<String> parts = new ArrayList<>(description);
    while (parts.size() > 1 && joined(parts).width() > room - titleRoom(name, parts)) {
      parts.remove(parts.size() - 1);
    }
    Line middle = joined(parts);
    Line fitted = name.fit(Math.max(SHORTEST_TITLE, room - middle.width()));
    canvas.text(1, 0, fitted.then("  ", Role.PLAIN).then(middle).fit(room + 2));
    canvas.textRight(0, right);
  }

  // The title gives way to the method, the order and γ, but not to anything after them.
  private static int titleRoom(Line name, List<String> parts) {
    return parts.size() > 3 ? name.width() : Math.min(name.width(), SHORTEST_TITLE);
  }

  private static Line joined(List<String> parts) {
    Line line = Line.EMPTY;
    for (String part : parts) {
      line = line.then(line.width() == 0 ? "" : " · ", Role.DIM).then(part, Role.PLAIN);
    }
    return line;
  }
}
