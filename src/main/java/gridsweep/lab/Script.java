package gridsweep.lab;

import gridsweep.command.CommandException;
import gridsweep.command.CommandTable;
import gridsweep.io.BadInputException;
import gridsweep.io.Limits;
import gridsweep.io.TextFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** A file of commands, taken one at a time. Its # comments are captions. */
public final class Script {
  private static final int MAX_LINES = 200_000;

  /** An opened script may be someone else's, so it cannot write or discard anything of yours. */
  private static final Set<String> SKIPPED =
      Set.of(
          "save", "save-as", "export", "chart", "history", "script", "line", "quit", "yes",
          "restore", "discard", "drafts", "frames", "rewind");

  /** After these, "force" is the name of a state or an action. */
  private static final Set<String> NAMING =
      Set.of("go", "arrow", "value", "backup", "explain", "start", "next", "variance");

  private record ScriptLine(int number, String caption, String line) {}

  private final Lab lab;
  private final String name;
  private final List<ScriptLine> steps = new ArrayList<>();
  private int taken;
  private boolean ended;

  public Script(Lab lab, String name) {
    this.lab = lab;
    this.name = name;
    List<String> caption = new ArrayList<>();
    String[] lines =
        TextFiles.read(lab.context().documents(), name, Limits.DEFAULT).split("\n", MAX_LINES + 1);
    if (lines.length > MAX_LINES) {
      throw new CommandException(name + ": a script has at most 200,000 lines.");
    }
    int number = 0;
    for (String line : lines) {
      number++;
      String text = line.strip();
      if (text.startsWith("#")) {
        caption.add(text.substring(1).strip());
      } else if (!text.isEmpty()) {
        steps.add(new ScriptLine(number, String.join(" ", caption), text));
        caption.clear();
      }
    }
  }

  public int stepsLeft() {
    return ended ? 0 : steps.size() - taken;
  }

  /** Returns how many lines have been run. */
  public int taken() {
    return taken;
  }

  /** Makes the first line the next one again. */
  public void restart() {
    taken = 0;
    ended = false;
  }

  /**
   * Runs the next command, and returns its caption or else its reply. A reply of several lines
   * follows its caption. A failure names the line.
   */
  public String next(UnaryOperator<String> execute) {
    ScriptLine step = steps.get(taken);
    String command = CommandTable.nameIn(step.line());
    boolean userPainted = lab.hasUnsavedPolicy();
    String reply;
    try {
      reply =
          SKIPPED.contains(command)
              ? "Skipped \"" + command + "\": an opened script may not do that."
              : execute.apply(
                  NAMING.contains(command) ? step.line() : CommandTable.unforced(step.line()));
    } catch (CommandException | BadInputException e) {
      ended = true;
      throw new CommandException(name + ", line " + step.number() + ": " + e.getMessage());
    }
    if (!userPainted) {
      lab.markPolicySaved(name);
    }
    taken++;
    return step.caption().isEmpty()
        ? reply
        : step.caption() + (reply.contains("\n") ? "\n\n" + reply : "");
  }
}
