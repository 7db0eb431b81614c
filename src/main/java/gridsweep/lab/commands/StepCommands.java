package gridsweep.lab.commands;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.command.Topic;
import gridsweep.lab.Lab;
import gridsweep.lab.experiment.Experiment;
import gridsweep.lab.history.Timeline;
import gridsweep.lab.history.UserChange;
import gridsweep.lab.run.Run.Units;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** The commands that move along the timeline. */
public final class StepCommands {
  private static final long MAX_ROUNDS = 1_000_000_000;

  private final Lab lab;

  public StepCommands(Lab lab) {
    this.lab = lab;
  }

  public List<Command> rows() {
    Command sweep =
        Command.of("sweep [N]", "One sweep or episode, or N", this::sweep)
            .listed(Topic.RUN, "sweep or episode");
    Command backup =
        Command.of("backup [STATE]", "The next backup or move, or a state's", this::backUp)
            .listed(Topic.RUN, "backup or move");
    Command run =
        Command.of("run", "Run until the values are right, or pause", this::runOrPause)
            .listed(Topic.RUN, "run or pause");
    return List.of(
        sweep.key("Space", () -> units().round()),
        backup.key("b", () -> units().step()),
        run.key("Enter", () -> lab.runner().busy() ? "pause" : "run"),
        lab.speed().command(this::units),
        Command.of("step N", "The next N backups or moves", this::step),
        Command.of("undo", "Take back the last action", a -> undoOrRedo("undo", Timeline::undo))
            .listed(Topic.RUN, "undo")
            .key("u", () -> lab.recording().timeline().now() > 0 ? "undo" : ""),
        Command.of("redo", "Do it again", a -> undoOrRedo("redo", Timeline::redo))
            .listed(Topic.RUN, "redo")
            .key("U", "")
            .key("Ctrl-R", ""),
        lab.recorded(
                Command.of("seek N", "Go back, or on again, to sweep or episode N", this::seek)
                    .listed(Topic.RUN, "earlier, later"))
            .completing(() -> List.of("back", "on", "end"))
            .key("[", "back", "")
            .key("]", "on", ""),
        lab.recorded(
                Command.of("reset", "Start again from nothing", arguments -> reset())
                    .listed(Topic.RUN, "reset"))
            .key("r", ""));
  }

  private Units units() {
    return lab.experiment().run().units();
  }

  private String sweep(Arguments arguments) {
    long rounds = arguments.hasNext() ? arguments.whole(1, MAX_ROUNDS) : 1;
    return lab.runner().advance(Long.MAX_VALUE, rounds);
  }

  private String step(Arguments arguments) {
    return lab.runner().advance(arguments.whole(1, Long.MAX_VALUE / 4), Long.MAX_VALUE / 2);
  }

  private String backUp(Arguments arguments) {
    if (!arguments.hasNext()) {
      return lab.runner().advance(1, 1);
    }
    int state = lab.world().state(arguments.word());
    if (lab.world().model().terminal(state)) {
      throw new CommandException("The episode ends there, so its value is always 0.");
    }
    double before = lab.experiment().solver().value(state);
    UnaryOperator<Experiment> backUp =
        experiment -> {
          experiment.run().backUp(state);
          return experiment;
        };
    lab.change(new UserChange("backing up", backUp, UserChange.Cost.INSTANT));
    lab.journal().add(arguments.line());
    return lab.experiment().run().afterStep(state, before);
  }

  private String runOrPause(Arguments arguments) {
    if (!lab.runner().busy()) {
      return lab.runner().run();
    }
    lab.runner().stop();
    return "Paused at " + lab.position() + ".";
  }

  private String undoOrRedo(String name, Predicate<Timeline> move) {
    lab.runner().stop();
    if (lab.recording().timeline().seeking()) {
      lab.recording().finishReplay();
    }
    if (!move.test(lab.recording().timeline())) {
      return "There is nothing to " + name + ".";
    }
    lab.journal().add(name);
    return lab.replay();
  }

  private String seek(Arguments arguments) {
    long rounds = lab.experiment().rounds();
    long round;
    if (arguments.flag("back")) {
      round = lab.experiment().solver().stepsInRound() > 0 ? rounds : Math.max(0, rounds - 1);
    } else if (arguments.flag("on")) {
      round = rounds + 1;
    } else {
      round = arguments.flag("end") ? Long.MAX_VALUE : arguments.whole(0, Long.MAX_VALUE);
    }
    lab.runner().stop();
    lab.recording().timeline().seekRound(round);
    return lab.replay();
  }

  private String reset() {
    lab.runner().stop();
    String dropped = lab.experiment().initialValues().isEmpty() ? "" : ", without your values";
    lab.change(Experiment::reset);
    return "Back to the start" + dropped + ". u takes that back.";
  }
}
