package gridsweep.app.bench;

import gridsweep.app.Event;
import gridsweep.app.Navigator;
import gridsweep.app.Screen;
import gridsweep.app.export.Exports;
import gridsweep.app.lab.Bench;
import gridsweep.app.lab.Cursor;
import gridsweep.app.lab.Heading;
import gridsweep.app.lab.RunStage;
import gridsweep.app.lab.Stage;
import gridsweep.command.CommandTable;
import gridsweep.lab.Activity;
import gridsweep.lab.Lab;
import gridsweep.lab.Trial;
import gridsweep.view.Canvas;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The lab on screen: a top line, and the stage of the run or of the activity under way. */
public final class LabScreen implements Screen {
  private final Lab lab;
  private final Bench bench;
  private final Stage runStage;
  private final Demonstration demonstration;
  private final CommandTable files;
  private Trial shownTrial;
  private @Nullable Activity shownActivity;
  private Stage stage;

  public LabScreen(Navigator navigator, Lab lab) {
    this.lab = lab;
    bench = new Bench(navigator, lab, new Cursor(lab::world));
    runStage = new RunStage(bench);
    demonstration = new Demonstration(navigator, lab);
    files =
        new CommandTable(new Exports(lab).rows())
            .over(new CommandTable(List.of(demonstration.open())));
    shownTrial = lab.trial();
    stage = runStage;
  }

  private Stage stage() {
    if (!lab.trial().equals(shownTrial)) {
      shownTrial = lab.trial();
      bench.cursor().reset();
    }
    Activity activity = lab.activity().orElse(null);
    if (!Objects.equals(activity, shownActivity)) {
      shownActivity = activity;
      bench.cursor().show(false);
      stage = activity == null ? runStage : Stages.of(activity, bench);
    }
    return stage;
  }

  @Override
  public void draw(Canvas canvas) {
    Stage shown = stage();
    String title = lab.world().title() + (lab.hasUnsavedEdits() ? "*" : "");
    new Heading(title, shown.description(), shown.position()).draw(canvas);
    shown.draw(canvas.region(0, 1, canvas.width(), canvas.height() - 1));
  }

  @Override
  public CommandTable commands() {
    return new CommandTable(List.of(demonstration.next()))
        .over(new CommandTable(stage().commands()))
        .over(lab.commands())
        .over(new CommandTable(stage().furtherCommands()))
        .over(files);
  }

  @Override
  public void mouse(Event.Mouse mouse) {
    stage().mouse(mouse);
  }

  @Override
  public long millisUntilDue() {
    long due = lab.millisUntilDue();
    return due == Activity.IDLE && demonstration.hurrying() ? 0 : due;
  }

  @Override
  public String work() {
    if (!demonstration.hurrying()) {
      return lab.work(true);
    }
    return lab.millisUntilDue() == Activity.IDLE ? demonstration.step() : lab.work(false);
  }

  @Override
  public boolean hasUnsavedWork() {
    return lab.wouldLoseEdits();
  }

  @Override
  public void close() {
    lab.close();
  }
}
