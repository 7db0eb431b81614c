package gridsweep.feature.watch;

import gridsweep.check.trace.TraceCheck;
import gridsweep.check.trace.rule.Mismatch;
import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.command.Topic;
import gridsweep.lab.Lab;
import gridsweep.solver.Policy;
import gridsweep.table.Numerals;
import gridsweep.world.format.PolicyReader;
import java.util.List;

/** The command that opens a trace, and those that move about in it. */
public record WatchCommands(TraceWatch watch) {
  /** Returns the lab's own command. */
  public static List<Command> opening(Lab lab) {
    return List.of(
        Command.of(
                "watch FILE [OPTION…]",
                "Follow and check the trace of your own program",
                arguments -> open(lab, arguments))
            .completing(
                () ->
                    lab.context().documents().names().stream()
                        .filter(TraceCheck::isTraceName)
                        .toList()));
  }

  private static String open(Lab lab, Arguments arguments) {
    String file = arguments.word();
    String method = null;
    Double alpha = null;
    Policy policy = null;
    while (arguments.hasNext()) {
      switch (arguments.choice(List.of("--method", "--alpha", "--policy"), name -> name)) {
        case "--method" -> method = arguments.word();
        case "--alpha" -> alpha = Numerals.typed(arguments.word());
        default ->
            policy =
                PolicyReader.read(
                    lab.world(), lab.context().documents(), arguments.word(), false, note -> {});
      }
    }
    TraceCheck check = new TraceCheck(lab.world(), method, alpha, policy, List.of());
    lab.begin(new TraceWatch(lab, check, file));
    return "";
  }

  List<Command> rows() {
    return List.of(
        Command.of("wrong", "Go to the first wrong line", arguments -> firstWrong())
            .listed(Topic.RUN, "first wrong line")
            .key("w", () -> watch.firstWrong().isPresent() ? "first wrong" : ""),
        Command.of("step [N]", "The next line, or N", a -> seek(watch.line() + count(a)))
            .listed(Topic.RUN, "next line")
            .key("Space", "next"),
        Command.of("undo [N]", "The line before, or N", a -> seek(watch.line() - count(a)))
            .listed(Topic.RUN, "line before")
            .key("u", "previous"),
        Command.of("seek N", "Go to line N, or a tenth back or on", a -> seek(place(a)))
            .listed(Topic.RUN, "earlier, later")
            .key("[", "back", "seek")
            .key("]", "on", "seek"),
        Command.of(
                "run",
                "Follow the file as it grows, or pause",
                a -> seek(watch.following() ? watch.line() : TraceWatch.FOLLOW))
            .listed(Topic.RUN, "follow or pause")
            .key("Enter", () -> watch.following() ? "pause" : "follow"),
        Command.of("reset", "Go to the start", a -> seek(0))
            .listed(Topic.RUN, "the start")
            .key("r", ""),
        Command.of("status", "The whole verdict", a -> watch.status())
            .listed(Topic.LOOK, "the whole verdict")
            .key("i", "verdict"));
  }

  private String firstWrong() {
    return seek(
        watch
            .firstWrong()
            .map(Mismatch::line)
            .orElseThrow(() -> new CommandException("No line is wrong so far.")));
  }

  private long place(Arguments arguments) {
    long tenth = Math.max(1, watch.lastLine() / 10);
    if (arguments.flag("back")) {
      return watch.line() - tenth;
    }
    return arguments.flag("on") ? watch.line() + tenth : arguments.whole(0, watch.lastLine());
  }

  private static long count(Arguments arguments) {
    return arguments.hasNext() ? arguments.whole(1, Integer.MAX_VALUE) : 1;
  }

  private String seek(long line) {
    watch.seek(line);
    return "";
  }
}
