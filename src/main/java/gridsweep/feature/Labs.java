package gridsweep.feature;

import gridsweep.command.Command;
import gridsweep.feature.analysis.AnalysisCommands;
import gridsweep.feature.editor.EditorFeature;
import gridsweep.feature.experiment.LiveExperiment;
import gridsweep.feature.play.PlayFeature;
import gridsweep.feature.race.RaceFeature;
import gridsweep.feature.variance.VarianceFeature;
import gridsweep.feature.watch.WatchCommands;
import gridsweep.lab.Feature;
import gridsweep.lab.Lab;
import gridsweep.lab.commands.InspectCommands;
import gridsweep.lab.commands.SettingCommands;
import gridsweep.lab.commands.StepCommands;
import gridsweep.lab.commands.WorldCommands;
import gridsweep.lab.runtime.UserContext;
import gridsweep.world.World;
import java.util.ArrayList;
import java.util.List;

/** The whole lab, as the screen, the REPL and the lessons all use it. */
public final class Labs {
  /** The world of a lab that was given none. */
  public static final String FIRST_WORLD = "small-gridworld";

  private static final List<Feature> FEATURES =
      List.of(
          new PlayFeature(),
          new VarianceFeature(),
          new EditorFeature(),
          lab -> new AnalysisCommands(lab).rows(),
          new RaceFeature(),
          LiveExperiment::rows,
          WatchCommands::opening);

  private Labs() {}

  public static Lab open(UserContext host, World world) {
    return new Lab(host, world, Labs::commands);
  }

  private static List<Command> commands(Lab lab) {
    List<Command> rows = new ArrayList<>(new StepCommands(lab).rows());
    rows.addAll(new SettingCommands(lab).rows());
    FEATURES.forEach(feature -> rows.addAll(feature.rows(lab)));
    rows.addAll(new InspectCommands(lab).rows());
    rows.addAll(new WorldCommands(lab).rows());
    return rows;
  }
}
