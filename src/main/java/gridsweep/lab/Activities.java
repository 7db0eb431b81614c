package gridsweep.lab;

import gridsweep.command.Command;
import gridsweep.command.Topic;
import gridsweep.lab.history.Journal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The activity that has taken over a lab, if any, and the ways out of it. */
final class Activities {
  private final Supplier<Journal> journal;
  private @Nullable Activity current;

  Activities(Supplier<Journal> journal) {
    this.journal = journal;
  }

  Optional<Activity> current() {
    return Optional.ofNullable(current);
  }

  void begin(Activity next) {
    end();
    current = next;
  }

  void end() {
    current().ifPresent(Activity::close);
    current = null;
  }

  void pause() {
    current().ifPresent(Activity::pause);
  }

  /** Pauses the activity, and closes it if it still has work to do. */
  void abandon() {
    pause();
    if (millisUntilDue() != Activity.IDLE) {
      leave();
    }
  }

  long millisUntilDue() {
    return current == null ? Activity.IDLE : current.millisUntilDue();
  }

  String work(boolean paced) {
    return current == null || millisUntilDue() == Activity.IDLE ? "" : current.work(paced);
  }

  /** Returns the activity's commands, then the lab's own rows as they work under it. */
  List<Command> over(List<Command> rows) {
    Activity open = current;
    if (open == null) {
      return rows;
    }
    List<Command> all = new ArrayList<>(open.commands());
    all.add(
        Command.of("back", "Back to the lab", arguments -> leave())
            .listed(Topic.ALWAYS, "back to the lab")
            .key("Esc", "back"));
    rows.forEach(row -> all.add(open.keeps(row.name()) ? row : leaving(row, open)));
    return all;
  }

  private String leave() {
    end();
    journal.get().add("back");
    return "Back in the lab.";
  }

  private Command leaving(Command row, Activity open) {
    return row.withoutKeys()
        .doing(
            arguments -> {
              open.pause();
              // In a replay, "back" must come first, or the activity could take the command as its
              // own.
              Consumer<String> exit = journal.get().reserve();
              String reply = row.action().run(arguments);
              if (open.equals(current)) {
                end();
                exit.accept("back");
              }
              return reply;
            });
  }
}
