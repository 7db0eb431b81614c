package gridsweep.app.play;

import gridsweep.app.lab.Bench;
import gridsweep.app.lab.Stage;
import gridsweep.app.lab.Staging;
import gridsweep.lab.Activity;
import gridsweep.lab.play.Play;
import gridsweep.lab.play.Variance;
import java.util.Optional;

/** The stages of play and of the variance lab. */
public final class PlayingStages implements Staging {
  @Override
  public Optional<Stage> stage(Activity activity, Bench bench) {
    if (activity instanceof Variance variance) {
      return Optional.of(new VarianceStage(variance, bench.lab().world()));
    }
    return activity instanceof Play play
        ? Optional.of(new PlayStage(play, bench))
        : Optional.empty();
  }
}
