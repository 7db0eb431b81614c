package gridsweep.app.assembly;

import gridsweep.app.export.ExportCommands;
import gridsweep.app.lab.PageContext;
import gridsweep.app.lab.screen.LabPages;
import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandTable;
import gridsweep.command.Confirmation;
import gridsweep.command.Help;
import gridsweep.feature.drafts.Autosave;
import gridsweep.feature.drafts.Drafts;
import gridsweep.io.DraftFolder;
import gridsweep.lab.Lab;
import gridsweep.lab.Script;
import gridsweep.text.PlainText;
import gridsweep.view.theme.Look;
import java.io.PrintWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lab's commands, line by line, with replies in plain text. */
public final class Repl {
  private final Lab lab;
  private final PrintWriter out;
  private final CommandTable own;
  private final @Nullable Autosave autosave;
  private boolean finished;

  public Repl(Lab lab, PrintWriter out, Look look) {
    this.lab = lab;
    this.out = out;
    DraftFolder drafts = lab.context().drafts();
    autosave = drafts == null ? null : new Autosave(lab);
    own =
        new CommandTable(
                new ExportCommands(lab, () -> LabPages.of(PageContext.offScreen(lab)), () -> look)
                    .rows())
            .over(
                new CommandTable(
                    Command.of("script FILE…", "Run a script", this::script),
                    Command.of("help [COMMAND]", "These commands", this::help),
                    Command.of("quit [force]", "Leave gridsweep", this::quit)))
            .over(new CommandTable(drafts == null ? List.of() : new Drafts(drafts).textCommands()));
  }

  public CommandTable commands() {
    return (autosave == null ? lab.commands() : autosave.guard(lab.commands())).over(own);
  }

  /** Runs a line to its end, and prints its reply. */
  public void execute(String line) {
    execute(line, () -> {});
  }

  /** Does the same, and calls back when the work is over and the reply is not yet printed. */
  public void execute(String line, Runnable beforeReply) {
    String reply = "";
    try {
      reply = run(line);
    } finally {
      beforeReply.run();
      // A script that fails may have made edits first.
      String warning = autosave == null ? "" : autosave.update();
      print(reply);
      print(warning);
      // True values that Ctrl-C cut short must be looked for again.
      if (Thread.currentThread().isInterrupted()) {
        lab.trueValues().clear();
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
    Script script = new Script(lab, arguments.rest());
    while (script.stepsLeft() > 0 && !Thread.currentThread().isInterrupted()) {
      print(script.next(this::run));
    }
    return "";
  }

  private String help(Arguments arguments) {
    return arguments.hasNext() ? Help.topic(commands(), arguments) : Help.overview(commands());
  }

  private String quit(Arguments arguments) {
    // Piped input holds the arrows that it painted.
    if (!arguments.flag("force")
        && lab.wouldLoseEdits()
        && (autosave != null || lab.hasUnsavedMap())) {
      throw new Confirmation("Your edits are not saved. Quit anyway?", "quit force");
    }
    if (autosave != null) {
      autosave.discard();
    }
    finished = true;
    return "";
  }
}
