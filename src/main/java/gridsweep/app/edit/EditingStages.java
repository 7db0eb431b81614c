package gridsweep.app.edit;

import gridsweep.app.lab.Bench;
import gridsweep.app.lab.Stage;
import gridsweep.app.lab.Staging;
import gridsweep.app.survey.SurveyStages;
import gridsweep.lab.Activity;
import gridsweep.lab.edit.Editor;
import java.util.Optional;

/** Shows the editor and the surveys. */
public final class EditingStages implements Staging {
  @Override
  public Optional<Stage> stage(Activity activity, Bench bench) {
    return activity instanceof Editor editor
        ? Optional.of(new EditorStage(editor, bench))
        : new SurveyStages().stage(activity, bench);
  }
}
