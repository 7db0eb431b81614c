package gridsweep.feature.drafts;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.command.CommandTable;
import gridsweep.command.Confirmation;
import gridsweep.io.BadInputException;
import gridsweep.io.DraftFolder;
import gridsweep.io.DraftFolder.Slot;
import gridsweep.lab.Lab;
import gridsweep.lab.experiment.Experiment;
import gridsweep.lab.run.PolicyChoice;
import gridsweep.lab.runtime.UserLoop;
import gridsweep.world.World;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.apache.commons.lang3.function.Failable;
import org.jspecify.annotations.Nullable;

/** Looks after the edits in a lab where a person is typing: a draft of them is always on disk. */
public final class Autosave {
  /** What a draft is made from. A world never changes, so these are cheap to compare. */
  private record Version(World world, PolicyChoice policy, boolean mapEdited) {}

  private final Lab lab;
  private final @Nullable DraftFolder folder;
  private @Nullable Slot slot;
  private @Nullable Version latest;
  private boolean failed;

  public Autosave(Lab lab) {
    this.lab = lab;
    folder = lab.context().drafts();
  }

  /**
   * Returns the lab's commands, with {@code restore}, and with a question before {@code policy}.
   */
  public CommandTable guard(CommandTable commands) {
    List<Command> rows = new ArrayList<>(commands.rows());
    rows.replaceAll(row -> row.name().equals("policy") ? askingFirst(row) : row);
    rows.add(Command.of("restore [force] N", "Go on with draft N", this::restore));
    return new CommandTable(rows);
  }

  /** Scripts and lessons change the policy freely, since they can paint it again. */
  private Command askingFirst(Command policy) {
    return lab.afterReplay(
        policy.doing(
            arguments -> {
              String line = CommandTable.unforced(arguments.line());
              if (!arguments.flag("force") && arguments.hasNext() && lab.hasUnsavedPolicy()) {
                throw new Confirmation(
                    "Your painted policy is not saved. Replace it?",
                    line.replaceFirst(" ", " force "));
              }
              return lab.commands().execute(line);
            }));
  }

  /** Writes or deletes the draft if the edits have changed. Returns a warning, or "". */
  public String update() {
    if (folder == null || lab.recording().timeline().replaying()) {
      return "";
    }
    Version now =
        lab.hasUnsavedEdits()
            ? new Version(lab.world(), lab.experiment().settings().policy(), lab.hasUnsavedMap())
            : null;
    boolean changed = !Objects.equals(now, latest);
    latest = now;
    try {
      if (now == null) {
        release(true);
      } else if (changed) {
        write(folder);
      }
      return "";
    } catch (IOException e) {
      String cause =
          e instanceof FileSystemException file
              ? file.getFile() + " cannot be written"
              : e.getMessage();
      return changed ? "No draft of your edits could be kept, so save them: " + cause + "." : "";
    }
  }

  private void write(DraftFolder drafts) throws IOException {
    failed = true;
    if (slot == null) {
      slot = drafts.lockUnused();
    }
    Slot held = slot;
    Supplier<Boolean> write =
        Failable.asSupplier(
            () -> {
              held.write(Draft.of(lab).text());
              return true;
            });
    try {
      UserLoop loop =
          Experiment.isQuick(lab.world().model()) ? UserLoop.NO_SCREEN : lab.context().loop();
      loop.awaitUninterruptibly("keeping a draft", write);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    failed = false;
  }

  private String restore(Arguments arguments) {
    if (folder == null) {
      throw new CommandException("There are no drafts here.");
    }
    boolean forced = arguments.flag("force");
    int number = new Drafts(folder).number(arguments);
    if (!forced && lab.wouldLoseEdits()) {
      throw new Confirmation("Your edits are not saved. Leave them?", "restore force " + number);
    }
    try {
      return restore(folder, number);
    } catch (IOException | IllegalArgumentException | BadInputException e) {
      throw new CommandException(
          "Draft " + number + " cannot be opened, and is kept: " + e.getMessage());
    }
  }

  /** Takes the draft over, or copies it if an open window still has it. */
  private String restore(DraftFolder drafts, int number) throws IOException {
    Draft draft = Draft.parse(drafts.read(number));
    draft.restoreIn(lab);
    Slot taken = drafts.lock(number).orElse(null);
    if (taken != null) {
      release(true);
      slot = taken;
    }
    return "Restored " + draft.summary() + ". It is not saved yet.";
  }

  /** Deletes the draft of the edits as they are now. */
  public void discard() {
    failed = false;
    try {
      release(true);
    } catch (IOException e) {
      // At worst, the draft is offered once more.
    }
  }

  /** Leaves the draft, if there is one, for the next start. */
  public void close() {
    try {
      // The disk may have room again.
      if (failed && folder != null && lab.hasUnsavedEdits()) {
        write(folder);
      }
      release(false);
    } catch (IOException e) {
      // The user was warned when the first write failed.
    }
  }

  private void release(boolean delete) throws IOException {
    try (Slot held = slot) {
      slot = null;
      if (held != null && delete) {
        held.delete();
      }
    }
  }
}
