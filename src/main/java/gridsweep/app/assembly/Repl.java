package gridsweep.app.assembly;

import gridsweep.app.export.ExportCommands;
import gridsweep.app.lab.PageContext;
import gridsweep.app.lab.screen.LabPages;
import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandTable;
import gridsweep.command.Confirmation;
import gridsweep.command.Help;
import gridsweep.lab.Lab;
import gridsweep.lab.Script;
import gridsweep.text.PlainText;
import gridsweep.view.theme.Look;
import java.io.PrintWriter;
import java.util.List;

/** The lab's commands, line by line, with replies in plain text. */
public final class Repl {
  private final Lab lab;
  private final PrintWriter out;
  private final CommandTable own;
  private boolean finished;

  public Repl(Lab lab, PrintWriter out, Look look) {
    this.lab = lab;
    this.out = out;
    own =
        new CommandTable(
                new ExportCommands(lab, () -> LabPages.of(PageContext.offScreen(lab)), () -> look)
                    .rows())
            .over(
                new CommandTable(
                    List.of(
                        Command.of("script FILE…", "Run a script", this::script),
                        Command.of("help [COMMAND]", "These commands", this::help),
                        Command.of("quit [force]", "Leave gridsweep", this::quit))));
  }

  public CommandTable commands() {
    return lab.commands().over(own);
  }

  /** Runs a line to its end, and prints its reply. */
  public void execute(String line) {
    try {
      print(run(line));
    } finally {
      // True values that Ctrl-C cut short must be looked for again.
      if (Thread.currentThread().isInterrupted()) {
        lab.truths().clear();
      }
    }
  }

  public boolean finished() {
    return finished;
  }

  private String run(String line) {
    return lab.finish(commands().execute(line));
  }

  private void print(String reply) {
    reply.lines().map(PlainText::clean).forEach(out::println);
    out.flush();
  }

  private String script(Arguments arguments) {
    Script script = new Script(lab.host().documents(), arguments.rest());
    while (script.stepsLeft() > 0 && !Thread.currentThread().isInterrupted()) {
      print(script.next(this::run));
    }
    return "";
  }

  private String help(Arguments arguments) {
    return arguments.hasNext() ? Help.topic(commands(), arguments) : Help.overview(commands());
  }

  private String quit(Arguments arguments) {
    if (!arguments.flag("force") && lab.wouldLoseEdits()) {
      throw new Confirmation("Your edits are not saved. Quit anyway?", "quit force");
    }
    finished = true;
    return "";
  }
}
