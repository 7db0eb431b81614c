package gridsweep.feature.race;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.command.Topic;
import gridsweep.lab.Lab;
import gridsweep.solver.mc.Sampler;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The commands of a race. Those that it shares with the lab act on all its lanes. */
record RaceCommands(Lab lab, Race race) {
  private static final long MOST_SWEEPS = 1_000_000;
  private static final long MOST_WORK = 1_000_000_000_000_000L;

  private static final List<String> MEASURES = List.of("error", "return");

  List<Command> rows() {
    List<WorkUnit> units = List.of(WorkUnit.values());
    return List.of(
        Command.of("sweep [N]", "Give each lane one sweep's worth of work, or N", this::sweep)
            .listed(Topic.RUN, "a sweep's work")
            .key("Space", "sweep"),
        Command.of("backup", "Give each lane one backup's worth", a -> race.give(race.backupCost()))
            .listed(Topic.RUN, "a backup's work")
            .key("b", ""),
        Command.of(
            "spend N", "Give each lane this much work", a -> race.give(a.whole(1, MOST_WORK))),
        Command.of("run", "Run to the finish, or pause", arguments -> runOrPause())
            .listed(Topic.RUN, "run or pause")
            .key("Enter", () -> race.busy() ? "pause" : "run"),
        recorded("undo", "Take back the last work given", arguments -> race.undo())
            .listed(Topic.RUN, "undo")
            .key("u", ""),
        recorded("reset", "Back to the start", arguments -> enter(race.entries()))
            .listed(Topic.RUN, "reset")
            .key("r", ""),
        recorded("lane N ENTRY", "Put an order, an algorithm or none in lane N", this::lane)
            .completing(RaceEntry::words),
        recorded("unit [NAME]", "What counts as work", arguments -> unit(units, arguments))
            .listed(Topic.CHANGE, "unit of work")
            .completing(() -> units.stream().map(WorkUnit::label).toList())
            .key("M", "unit"),
        recorded("measure [error|return]", "Chart the true error, or the return", this::measure)
            .listed(Topic.LOOK, "error or return")
            .completing(() -> MEASURES)
            .key("E", () -> playsEpisodes() ? race.chartsReturns() ? "error" : "return" : ""),
        Command.of("status", "The table of the race", arguments -> race.standings().text()));
  }

  private Command recorded(String usage, String summary, Command.Action action) {
    return lab.recorded(Command.of(usage, summary, action));
  }

  private String sweep(Arguments arguments) {
    return race.give(
        (arguments.hasNext() ? arguments.whole(1, MOST_SWEEPS) : 1) * race.sweepCost());
  }

  private boolean playsEpisodes() {
    return race.lanes().stream().anyMatch(lane -> lane.experiment().solver() instanceof Sampler);
  }

  private String measure(Arguments arguments) {
    String shown = MEASURES.get(race.chartsReturns() ? 1 : 0);
    boolean returns = arguments.choiceOrNext(MEASURES, name -> name, shown).equals("return");
    if (returns && !playsEpisodes()) {
      throw new CommandException("No lane plays episodes. Try: race sarsa q-learning");
    }
    race.chartReturns(returns);
    return returns
        ? "The chart shows what each lane earns while it learns."
        : "The chart shows the true error.";
  }

  private String runOrPause() {
    if (!race.busy()) {
      return race.run();
    }
    race.pause();
    return race.statusText();
  }

  private String lane(Arguments arguments) {
    List<RaceEntry> entries = new ArrayList<>(race.entries());
    int lane = (int) arguments.whole(1, Math.min(entries.size() + 1, Race.MOST_LANES)) - 1;
    if (lane == entries.size()) {
      entries.add(entries.get(lane - 1));
    }
    if (arguments.flag("none")) {
      entries.remove(lane);
    } else {
      entries.set(lane, RaceEntry.read(arguments.word(), entries.get(lane)));
    }
    return enter(entries);
  }

  private String enter(List<RaceEntry> entries) {
    race.enter(entries, race.unit());
    return introduction(race);
  }

  static String introduction(Race race) {
    String field = "On equal budgets: " + names(race.lanes()) + ".";
    if (race.lanes().get(0).experiment().initialValues().isEmpty()) {
      return field;
    }
    List<Lane> unable =
        race.lanes().stream().filter(l -> !l.experiment().run().takesInitialValues()).toList();
    return field
        + (unable.isEmpty()
            ? " All start from your values."
            : " " + names(unable) + " cannot start from your values.");
  }

  private static String names(List<Lane> lanes) {
    return lanes.stream().map(Lane::name).collect(Collectors.joining(", "));
  }

  private String unit(List<WorkUnit> units, Arguments arguments) {
    WorkUnit unit = arguments.choiceOrNext(units, WorkUnit::label, race.unit());
    race.enter(race.entries(), unit);
    return "Counting " + unit.label() + ": " + unit.about() + ".";
  }
}
