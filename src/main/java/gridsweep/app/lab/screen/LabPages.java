package gridsweep.app.lab.screen;

import gridsweep.app.lab.LabPage;
import gridsweep.app.lab.PageContext;
import gridsweep.app.lab.RunPage;
import gridsweep.feature.analysis.ChangePoints;
import gridsweep.feature.analysis.Comparison;
import gridsweep.feature.analysis.PolicyRounds;
import gridsweep.feature.analysis.ui.ChangePointsPage;
import gridsweep.feature.analysis.ui.ComparisonPage;
import gridsweep.feature.analysis.ui.PolicyRoundsPage;
import gridsweep.feature.editor.Editor;
import gridsweep.feature.editor.ui.EditorPage;
import gridsweep.feature.experiment.LiveExperiment;
import gridsweep.feature.experiment.ui.ExperimentPage;
import gridsweep.feature.play.Play;
import gridsweep.feature.play.ui.PlayPage;
import gridsweep.feature.race.Race;
import gridsweep.feature.race.ui.RacePage;
import gridsweep.feature.variance.VarianceLab;
import gridsweep.feature.variance.ui.VariancePage;
import gridsweep.feature.watch.TraceWatch;
import gridsweep.feature.watch.ui.WatchPage;
import gridsweep.lab.Activity;

/** Which page shows which activity. */
public final class LabPages {
  private LabPages() {}

  /** Returns a page for what the lab is doing now. */
  public static LabPage of(PageContext context) {
    return context
        .lab()
        .activity()
        .map(open -> of(open, context))
        .orElseGet(() -> new RunPage(context));
  }

  static LabPage of(Activity activity, PageContext context) {
    if (activity instanceof Play play) {
      return new PlayPage(play, context);
    }
    if (activity instanceof VarianceLab variance) {
      return new VariancePage(variance, context.lab().world());
    }
    if (activity instanceof Editor editor) {
      return new EditorPage(editor, context);
    }
    if (activity instanceof Race race) {
      return new RacePage(race, context);
    }
    if (activity instanceof LiveExperiment experiment) {
      return new ExperimentPage(experiment);
    }
    if (activity instanceof TraceWatch watch) {
      return new WatchPage(watch, context);
    }
    if (activity instanceof PolicyRounds rounds) {
      return new PolicyRoundsPage(rounds, context.lab());
    }
    if (activity instanceof ChangePoints changes) {
      return new ChangePointsPage(changes, context);
    }
    if (activity instanceof Comparison) {
      return new ComparisonPage(context);
    }
    throw new IllegalArgumentException("No page shows " + activity.getClass());
  }
}
