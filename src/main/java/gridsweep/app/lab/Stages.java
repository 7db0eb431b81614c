package gridsweep.app.lab;

import gridsweep.app.edit.EditingStages;
import gridsweep.app.play.PlayingStages;
import gridsweep.app.race.RacingStages;
import gridsweep.lab.Activity;
import java.util.stream.Stream;

/** Which stage shows which activity. */
final class Stages {
  private Stages() {}

  static Stage of(Activity activity, Bench bench) {
    return Stream.of(new PlayingStages(), new EditingStages(), new RacingStages())
        .flatMap(staging -> staging.stage(activity, bench).stream())
        .findFirst()
        .orElseThrow();
  }
}
