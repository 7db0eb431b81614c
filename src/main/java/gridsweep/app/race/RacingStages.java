package gridsweep.app.race;

import gridsweep.app.lab.Bench;
import gridsweep.app.lab.Stage;
import gridsweep.app.lab.Staging;
import gridsweep.lab.Activity;
import gridsweep.lab.race.Race;
import java.util.Optional;

/** Shows a race. */
public final class RacingStages implements Staging {
  @Override
  public Optional<Stage> stage(Activity activity, Bench bench) {
    return activity instanceof Race race
        ? Optional.of(new RaceStage(race, bench))
        : Optional.empty();
  }
}
