package gridsweep.feature.drafts;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.command.Confirmation;
import gridsweep.command.Numbers;
import gridsweep.io.DraftFolder;
import gridsweep.io.DraftFolder.Slot;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** The drafts that a user has, as they are listed and discarded. */
public record Drafts(DraftFolder folder) {
  /** A draft in the list; {@code inUse} while an open window is still working on it. */
  public record Item(int number, String summary, Instant modified, boolean inUse) {
    /** Returns "in an open window", or how long ago it was last changed. */
    public String status() {
      Duration age = Duration.between(modified, Instant.now());
      if (inUse) {
        return "in an open window";
      } else if (age.toMinutes() < 1) {
        return "just now";
      }
      return age.toHours() < 1
          ? Numbers.count(age.toMinutes(), "minute") + " ago"
          : age.toDays() < 2
              ? Numbers.count(age.toHours(), "hour") + " ago"
              : Numbers.count(age.toDays(), "day") + " ago";
    }
  }

  /** Returns the drafts, the newest first, and those in open windows last. */
  public List<Item> list() {
    return folder.numbers().stream()
        .map(this::item)
        .sorted(
            Comparator.comparing(Item::inUse)
                .thenComparing(Item::modified, Comparator.reverseOrder()))
        .toList();
  }

  private Item item(int number) {
    try (Slot slot = folder.lock(number).orElse(null)) {
      String summary = Draft.parse(folder.read(number)).summary();
      return new Item(number, summary, folder.modified(number), slot == null);
    } catch (IOException | IllegalArgumentException e) {
      return new Item(number, "A draft that cannot be read", Instant.now(), false);
    }
  }

  /** Returns the commands for the REPL, which has no screen for drafts. */
  public List<Command> textCommands() {
    return List.of(Command.of("drafts", "List unsaved work", arguments -> text()), discard());
  }

  private String text() {
    List<Item> items = list();
    return items.isEmpty()
        ? "There are no drafts."
        : items.stream()
            .map(item -> "Draft " + item.number() + ", " + item.status() + ". " + item.summary())
            .collect(Collectors.joining("\n", "", "\nType restore N to go on, or discard N."));
  }

  /** Returns the command that deletes a draft, after a question. */
  public Command discard() {
    return Command.of("discard [force] N", "Delete draft N", this::discard);
  }

  private String discard(Arguments arguments) {
    boolean forced = arguments.flag("force");
    int number = number(arguments);
    Item item = item(number);
    if (!forced && !item.inUse()) {
      throw new Confirmation(item.summary() + ". Delete it for good?", "discard force " + number);
    }
    try (Slot slot =
        folder
            .lock(number)
            .orElseThrow(() -> new CommandException("An open window is working on that draft."))) {
      slot.delete();
      return "The draft is deleted.";
    } catch (IOException e) {
      throw new CommandException("The draft was not deleted: " + e.getMessage());
    }
  }

  /** Reads the number of a draft that exists. */
  int number(Arguments arguments) {
    int number = (int) arguments.whole(1, DraftFolder.MOST_DRAFTS);
    if (!folder.numbers().contains(number)) {
      throw new CommandException("There is no draft " + number + "; drafts lists them.");
    }
    return number;
  }
}
