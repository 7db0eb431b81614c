package gridsweep.app.bench;

import gridsweep.app.edit.EditorStage;
import gridsweep.app.lab.Bench;
import gridsweep.app.lab.Stage;
import gridsweep.app.play.PlayStage;
import gridsweep.app.play.VarianceStage;
import gridsweep.app.race.RaceStage;
import gridsweep.app.survey.ChangesStage;
import gridsweep.app.survey.ComparisonStage;
import gridsweep.app.survey.RoundsStage;
import gridsweep.lab.Activity;
import gridsweep.lab.edit.Editor;
import gridsweep.lab.play.Play;
import gridsweep.lab.play.Variance;
import gridsweep.lab.race.Race;
import gridsweep.lab.survey.Changes;
import gridsweep.lab.survey.Comparison;
import gridsweep.lab.survey.Rounds;

/** Which stage shows which activity. */
final class Stages {
  private Stages() {}

  static Stage of(Activity activity, Bench bench) {
    if (activity instanceof Play play) {
      return new PlayStage(play, bench);
    }
    if (activity instanceof Variance variance) {
      return new VarianceStage(variance, bench.lab().world());
    }
    if (activity instanceof Editor editor) {
      return new EditorStage(editor, bench);
    }
    if (activity instanceof Race race) {
      return new RaceStage(race, bench);
    }
    if (activity instanceof Rounds rounds) {
      return new RoundsStage(rounds, bench.lab());
    }
    if (activity instanceof Changes changes) {
      return new ChangesStage(changes, bench);
    }
    if (activity instanceof Comparison) {
      return new ComparisonStage(bench);
    }
    throw new IllegalArgumentException("No stage shows " + activity.getClass());
  }
}
