package gridsweep.feature;

import gridsweep.command.Command;
import gridsweep.feature.analysis.AnalysisFeature;
import gridsweep.feature.editor.EditorFeature;
import gridsweep.feature.race.RaceFeature;
import gridsweep.lab.Feature;
import gridsweep.lab.Lab;
import gridsweep.lab.commands.InspectCommands;
import gridsweep.lab.commands.SettingCommands;
import gridsweep.lab.commands.StepCommands;
import gridsweep.lab.commands.WorldCommands;
import gridsweep.lab.methods.FittedRun;
import gridsweep.lab.methods.QIterationRun;
import gridsweep.lab.methods.RealTimeRun;
import gridsweep.lab.methods.SweepRun;
import gridsweep.lab.play.Playing;
import gridsweep.lab.run.Method;
import gridsweep.lab.runtime.UserContext;
import gridsweep.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The whole lab, as the screen, the REPL and the lessons all use it. */
public final class Labs {
  /** The world of a lab that was given none. */
  public static final String FIRST_WORLD = "small-gridworld";

  private static final List<Feature> FEATURES =
      List.of(new Playing(), new EditorFeature(), new AnalysisFeature(), new RaceFeature());

  public static final List<Method> METHODS =
      Stream.of(
              Stream.of(
                  SweepRun.VALUE_ITERATION,
                  SweepRun.EVALUATION,
                  SweepRun.POLICY_ITERATION,
                  SweepRun.MODIFIED_POLICY_ITERATION),
              FEATURES.stream().flatMap(feature -> feature.methods().stream()),
              Stream.of(QIterationRun.METHOD, RealTimeRun.METHOD, FittedRun.METHOD))
          .flatMap(methods -> methods)
          .toList();

  private Labs() {}

  public static Lab open(UserContext host, World world) {
    return new Lab(host, world, Labs::commands);
  }

  private static List<Command> commands(Lab lab) {
    List<Command> rows = new ArrayList<>(new StepCommands(lab).rows());
    rows.addAll(new SettingCommands(lab, METHODS).rows());
    FEATURES.forEach(feature -> rows.addAll(feature.rows(lab, METHODS)));
    rows.addAll(new InspectCommands(lab).rows());
    rows.addAll(new WorldCommands(lab).rows());
    return rows;
  }
}
