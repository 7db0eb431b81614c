package gridsweep.app.export;

import gridsweep.command.Arguments;
import gridsweep.command.CommandException;
import gridsweep.command.Confirmation;
import gridsweep.command.Numbers;
import gridsweep.io.Documents;
import gridsweep.lab.Lab;
import gridsweep.lab.Saving;
import gridsweep.lab.history.Timeline;
import gridsweep.view.board.Heatmap;
import gridsweep.view.theme.ColourScale;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Writes the run so far as numbered figures: its start, and one for each sweep or episode. */
record Frames(Lab lab, Supplier<Heatmap> board, Function<Heatmap, String> svg) {
  private static final int MOST_FRAMES = 1_000;
  private static final long MOST_STATES_IN_ALL = 5_000_000;
  private static final String ENDING = ".svg";

  String write(Saving file) {
    List<String> names = names(file);
    Documents documents = lab.context().documents();
    Optional<String> taken = names.stream().filter(documents::exists).findFirst();
    if (taken.isPresent() && !file.forced()) {
      throw new Confirmation(
          taken.get() + " exists. Overwrite the frames?",
          "frames force " + Arguments.quote(file.name()));
    }
    lab.runner().stop();
    Timeline timeline = lab.recording().timeline();
    long present = timeline.now();
    try {
      // One scale for all frames, so that a colour keeps its meaning.
      ColourScale scale = board.get().scale();
      for (int round = 0; round < names.size(); round++) {
        scale = scale.and(boardAt(round).scale());
      }
      for (int round = 0; round < names.size(); round++) {
        new Saving(names.get(round), true)
            .write(lab.context(), "frames", svg.apply(boardAt(round).scaled(scale)));
      }
    } finally {
      timeline.seekTick(present);
      lab.recording().finishReplay();
    }
    return "Wrote " + names.get(0) + " to " + names.get(names.size() - 1) + ".";
  }

  private Heatmap boardAt(int round) {
    if (Thread.currentThread().isInterrupted()
        || !lab.context().loop().attend("drawing frames", 0)) {
      throw new CommandException("Stopped before the last frame.");
    }
    lab.recording().timeline().seekRound(round);
    lab.recording().finishReplay();
    return board.get();
  }

  private List<String> names(Saving file) {
    if (!file.name().toLowerCase(Locale.ROOT).endsWith(ENDING)) {
      throw new CommandException("End the file's name in .svg.");
    }
    if (lab.activity().isPresent()) {
      throw new CommandException("frames draws the lab's own run. Go back to it first.");
    }
    long last = lab.experiment().rounds();
    String round = lab.experiment().run().units().round();
    if (last == 0) {
      throw new CommandException("There is no " + round + " to draw yet. Run first.");
    }
    long most =
        Math.max(1, Math.min(MOST_FRAMES, MOST_STATES_IN_ALL / lab.world().model().states()));
    if (last > most) {
      throw new CommandException(
          "That is "
              + Numbers.count(last, round)
              + ". The limit in this world is "
              + Numbers.count(most)
              + ": seek "
              + most
              + " goes back there.");
    }
    String stem = file.name().substring(0, file.name().length() - ENDING.length());
    return IntStream.rangeClosed(0, (int) last)
        .mapToObj(number -> String.format(Locale.ROOT, "%s-%04d%s", stem, number, ENDING))
        .toList();
  }
}
