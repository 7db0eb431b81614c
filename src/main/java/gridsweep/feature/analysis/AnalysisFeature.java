package gridsweep.feature.analysis;

import gridsweep.command.Command;
import gridsweep.lab.Feature;
import gridsweep.lab.Lab;
import java.util.List;

/** Exact answers to look at: beside the run, round by round, and along a parameter. */
public final class AnalysisFeature implements Feature {
  @Override
  public List<Command> rows(Lab lab) {
    return new AnalysisCommands(lab).rows();
  }
}
