package gridsweep.lesson.detour;

import gridsweep.command.Numbers;
import gridsweep.solver.Model;
import java.util.List;
import java.util.stream.Collectors;

/** Detour in words. */
public final class DetourText {
  private DetourText() {}

  /** Says how a game has ended. */
  public static String outcome(DetourPosition end) {
    if (end.arrived()) {
      return "It arrives in time!";
    }
    if (end.agent() < 0) {
      return "The ground goes from under its feet.";
    }
    if (end.world().model().terminal(end.agent())) {
      return "It walks straight into a hole.";
    }
    if (end.bumped()) {
      return "Bump, bump, bump. Its table still says that this is the way.";
    }
    long visits =
        end.history().stream()
            .filter(past -> past.backedUp() < 0 && past.world().equals(end.world()))
            .filter(past -> past.agent() == end.agent())
            .count();
    return visits > 1
        ? "It paces to and fro: each cell swears that the other is the way."
        : "Time is up: its way was too long.";
  }

  /** Gives the sum that a backup makes. */
  public static String backup(DetourTable table, int state) {
    Model model = table.world().model();
    int action = table.greedy(state);
    double reward = model.expectedReward(state, action);
    return "%s becomes %s: going %s pays %s, and what follows is worth %s."
        .formatted(
            Numbers.brief(table.value(state)),
            Numbers.brief(table.backup(state)),
            model.actionName(state, action),
            Numbers.brief(reward),
            Numbers.brief(table.backup(state) - reward));
  }

  /** Returns the commands that play a game, up to its last backup. */
  public static List<String> commands(DetourPosition end) {
    return end.history().stream()
        .skip(1)
        .filter(past -> past.spent() < end.spent() || past.backedUp() >= 0)
        .map(past -> past.backedUp() < 0 ? "step" : "backup " + cell(past))
        .toList();
  }

  /** Says where a best game begins. */
  public static String hint(DetourPosition best) {
    return best.history().stream()
        .filter(past -> past.backedUp() >= 0)
        .limit((best.spent() + 1) / 2)
        .map(DetourText::cell)
        .collect(
            Collectors.joining(
                "; ", "A best plan begins at these cells (row,column from 0): ", "."));
  }

  private static String cell(DetourPosition afterBackup) {
    return afterBackup.world().model().stateName(afterBackup.backedUp());
  }
}
