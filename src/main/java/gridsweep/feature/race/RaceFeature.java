package gridsweep.feature.race;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.Topic;
import gridsweep.lab.Feature;
import gridsweep.lab.Lab;
import gridsweep.lab.methods.Methods;
import gridsweep.lab.run.Method;
import gridsweep.solver.dp.Order;
import java.util.ArrayList;
import java.util.List;

/** Methods side by side. */
public final class RaceFeature implements Feature {
  private static final List<Order> OPENING =
      List.of(Order.SYNCHRONOUS, Order.IN_PLACE, Order.PRIORITIZED);

  @Override
  public List<Command> rows(Lab lab) {
    Command race =
        Command.of("race [ENTRY…]", "Race two to four orders or algorithms", a -> race(lab, a))
            .listed(Topic.OPEN, "race the orders");
    return List.of(lab.recorded(race).completing(RaceEntry::words).key("R", "race"));
  }

  private static String race(Lab lab, Arguments arguments) {
    Method current = lab.experiment().settings().method();
    Method method = current.ordered() ? current : Methods.VALUE_ITERATION;
    List<RaceEntry> entries = new ArrayList<>();
    while (arguments.hasNext()) {
      entries.add(RaceEntry.read(arguments.word(), new RaceEntry(method, Order.SYNCHRONOUS)));
    }
    if (entries.isEmpty()) {
      OPENING.forEach(order -> entries.add(new RaceEntry(method, order)));
    }
    Race race = new Race(lab, entries);
    lab.begin(race);
    return RaceCommands.introduction(race);
  }
}
