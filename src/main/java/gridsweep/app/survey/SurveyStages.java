package gridsweep.app.survey;

import gridsweep.app.lab.Bench;
import gridsweep.app.lab.Stage;
import gridsweep.app.lab.Staging;
import gridsweep.lab.Activity;
import gridsweep.lab.survey.Changes;
import gridsweep.lab.survey.Comparison;
import gridsweep.lab.survey.Rounds;
import java.util.Optional;

/** Shows the surveys. */
public final class SurveyStages implements Staging {
  @Override
  public Optional<Stage> stage(Activity activity, Bench bench) {
    if (activity instanceof Rounds rounds) {
      return Optional.of(new RoundsStage(rounds, bench.lab()));
    }
    if (activity instanceof Comparison) {
      return Optional.of(new ComparisonStage(bench));
    }
    return activity instanceof Changes changes
        ? Optional.of(new ChangesStage(changes, bench))
        : Optional.empty();
  }
}
