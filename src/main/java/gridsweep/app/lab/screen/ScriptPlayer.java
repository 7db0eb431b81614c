package gridsweep.app.lab.screen;

import gridsweep.app.Navigator;
import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.Numbers;
import gridsweep.command.Topic;
import gridsweep.lab.Activity;
import gridsweep.lab.Lab;
import gridsweep.lab.Script;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A script opened on screen: a key takes its next line, or all the rest. */
final class ScriptPlayer {
  private final Navigator navigator;
  private final Lab lab;
  private @Nullable Script script;
  private boolean toTheEnd;

  ScriptPlayer(Navigator navigator, Lab lab) {
    this.navigator = navigator;
    this.lab = lab;
  }

  /** Returns the row that leads the footer while a script has lines left. */
  Command next() {
    return Command.of("line [all]", "The script's next line, or all the rest", this::next)
        .listed(Topic.RUN, "script: next, all")
        .when(this::underWay)
        .completing(() -> List.of("all"))
        .key("n", "next line")
        .key("N", "all", "");
  }

  Command open() {
    return Command.of("script FILE…", "Open a script, to take it line by line", this::open);
  }

  private boolean underWay() {
    return script != null && script.stepsLeft() > 0;
  }

  private String open(Arguments arguments) {
    script = new Script(lab, arguments.rest());
    toTheEnd = false;
    return "The script has " + Numbers.count(script.stepsLeft(), "line") + ": n takes one, N all.";
  }

  private String next(Arguments arguments) {
    toTheEnd = arguments.flag("all");
    // A line that is still at work must end first, or the next would cut it short.
    return lab.millisUntilDue() == Activity.IDLE
        ? step()
        : toTheEnd ? "" : "The last line is still at work.";
  }

  boolean runningToEnd() {
    return toTheEnd && underWay();
  }

  String step() {
    return script == null ? "" : script.next(navigator::execute);
  }
}
