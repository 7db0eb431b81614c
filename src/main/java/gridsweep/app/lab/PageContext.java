package gridsweep.app.lab;

import gridsweep.app.Navigator;
import gridsweep.command.CommandException;
import gridsweep.lab.Lab;
import java.util.function.Supplier;

/**
 * What the pages of one lab share. A page changes the lab only through {@link Navigator#execute},
 * so that a lesson can allow or refuse each command.
 */
public record PageContext(Lab lab, Cursor cursor, Supplier<Navigator> screens) {
  /** Returns a context for pages that are only exported, and never get a key. */
  public static PageContext offScreen(Lab lab) {
    return new PageContext(
        lab,
        new Cursor(lab::world),
        () -> {
          throw new CommandException("That needs the full screen.");
        });
  }

  public Navigator navigator() {
    return screens.get();
  }
}
