package gridsweep.app.lab.screen;

import gridsweep.app.Navigator;
import gridsweep.app.TextScreen;
import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.command.CommandTable;
import gridsweep.command.Confirmation;
import gridsweep.command.Numbers;
import gridsweep.command.Topic;
import gridsweep.lab.Activity;
import gridsweep.lab.Lab;
import gridsweep.lab.Script;
import gridsweep.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A script opened on screen: a key takes its next line, or all the rest, or goes back a line. Going
 * back replays the lab's history from before the script, and then the lines that remain taken.
 */
final class ScriptPlayer {
  /** The lab as the script found it, or why that cannot be made again. */
  private record Beginning(World world, List<String> history, String problem) {}

  private final Navigator navigator;
  private final Lab lab;
  private final Runnable resetPage;
  private final Deque<String> replay = new ArrayDeque<>();
  private @Nullable Script script;
  private @Nullable Beginning beginning;

  /** The script runs by itself until it has taken this many lines. */
  private int target;

  /** The reply of the line that was gone back to, kept until that line has done its work. */
  private @Nullable String heldReply;

  /** The map and the policy as the script left them. Any other is the user's work. */
  private List<Object> scriptedEdits = List.of();

  ScriptPlayer(Navigator navigator, Lab lab, Runnable resetPage) {
    this.navigator = navigator;
    this.lab = lab;
    this.resetPage = resetPage;
  }

  /** Returns the row that leads the footer while a script has lines left. */
  Command next() {
    return Command.of("line [all]", "The script's next line, or all the rest", this::next)
        .listed(Topic.RUN, "script: next, all")
        .when(() -> script != null && script.stepsLeft() > 0)
        .completing(() -> List.of("all"))
        .key("n", "next line")
        .key("N", "all", "")
        .key("PgDn", "");
  }

  Command previous() {
    return Command.of("rewind [force]", "Take back the script's last line", this::previous)
        .listed(Topic.RUN, "script: back")
        .when(() -> script != null && script.taken() > 0)
        .key("PgUp", "line back")
        .key("Ctrl-P", "");
  }

  Command open() {
    return Command.of("script FILE…", "Open a script, to take it line by line", this::open);
  }

  private String open(Arguments arguments) {
    Script opened = new Script(lab, arguments.rest());
    script = opened;
    heldReply = null;
    target = 0;
    replay.clear();
    scriptedEdits = edits();
    try {
      List<String> history = new ArrayList<>(lab.history());
      // The world is opened directly. Views are not in a history.
      history.set(0, "");
      history.add(lab.activity().isPresent() ? "" : "view " + lab.views().current().name());
      beginning = new Beginning(lab.journal().opened(), history, "");
    } catch (CommandException e) {
      beginning = new Beginning(lab.world(), List.of(), String.valueOf(e.getMessage()));
    }
    return "The script has "
        + Numbers.count(opened.stepsLeft(), "line")
        + ": n takes one, N all, PgUp goes back.";
  }

  private List<Object> edits() {
    return List.of(lab.experiment().revision(), lab.experiment().settings().policy());
  }

  private String next(Arguments arguments) {
    Script open = Objects.requireNonNull(script);
    navigator.showLab();
    if (arguments.flag("all")) {
      target = Integer.MAX_VALUE;
    }
    // A line that is still at work must end first, or the next would cut it short.
    if (lab.millisUntilDue() != Activity.IDLE || runsByItself()) {
      return runsByItself() ? "" : "The last line is still at work.";
    }
    return show(take(open));
  }

  private String previous(Arguments arguments) {
    Script open = Objects.requireNonNull(script);
    Beginning first = Objects.requireNonNull(beginning);
    if (!first.problem.isEmpty()) {
      throw new CommandException("The script cannot go back. " + first.problem);
    }
    if (!arguments.flag("force") && lab.wouldLoseEdits() && !edits().equals(scriptedEdits)) {
      throw new Confirmation("Going back drops your own edits. Go back?", "rewind force");
    }
    navigator.showLab();
    target =
        Math.max(
            0, (target == Integer.MAX_VALUE ? open.taken() : Math.max(target, open.taken())) - 1);
    open.restart();
    heldReply = null;
    lab.open(first.world);
    resetPage.run();
    replay.clear();
    first.history.stream().filter(line -> !line.isEmpty()).forEach(replay::add);
    return "Back at the start of the script.";
  }

  boolean runsByItself() {
    return !replay.isEmpty()
        || heldReply != null
        || (script != null && script.stepsLeft() > 0 && script.taken() < target);
  }

  /** Works on the lab or, once that is idle, on the next line that runs by itself. */
  String work() {
    if (!runsByItself()) {
      return show(lab.work(true));
    }
    if (lab.millisUntilDue() != Activity.IDLE) {
      String message = lab.work(false);
      return Navigator.needsPage(message) ? "" : message;
    }
    if (!replay.isEmpty()) {
      lab.commands().execute(replay.remove());
      scriptedEdits = edits();
      return "";
    }
    String held = heldReply;
    if (held != null) {
      heldReply = null;
      return show(held);
    }
    String reply = take(Objects.requireNonNull(script));
    if (!runsByItself()) {
      heldReply = target == Integer.MAX_VALUE ? null : reply;
      target = 0;
      return heldReply == null ? show(reply) : "";
    }
    navigator.showLab();
    return Navigator.needsPage(reply) ? "" : reply;
  }

  private String take(Script open) {

    String reply = open.next(navigator::execute);
    scriptedEdits = edits();
    return reply;
  }

  /** Puts a long reply on a page of its own, where the script's keys still work. */
  private String show(String reply) {
    if (script == null || !Navigator.needsPage(reply)) {
      return reply;
    }
    navigator.open(
        TextScreen.of(navigator, "script", reply)
            .ledBy(() -> new CommandTable(next(), previous())));
    return "";
  }
}
