package gridsweep.app.lab.screen;

import gridsweep.app.Event;
import gridsweep.app.Navigator;
import gridsweep.app.Screen;
import gridsweep.app.export.ExportCommands;
import gridsweep.app.lab.Cursor;
import gridsweep.app.lab.Heading;
import gridsweep.app.lab.LabPage;
import gridsweep.app.lab.PageContext;
import gridsweep.app.lab.RunPage;
import gridsweep.command.CommandTable;
import gridsweep.feature.drafts.Autosave;
import gridsweep.lab.Activity;
import gridsweep.lab.Lab;
import gridsweep.lab.history.Recording;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.theme.Role;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The lab on screen: a top line, and the page of the run or of the activity under way. */
public final class LabScreen implements Screen {
  private final Lab lab;
  private final PageContext context;

  private final ScriptPlayer script;
  private final CommandTable files;
  private final Autosave autosave;
  private Recording shownRecording;
  private @Nullable Activity shownActivity;
  private LabPage runPage;
  private LabPage page;

  public LabScreen(Navigator navigator, Lab lab) {
    this.lab = lab;
    // A copy of a lesson's lab starts with edits that the lesson still has.
    lab.markSaved("");
    lab.markPolicySaved("");
    autosave = new Autosave(lab);
    context = new PageContext(lab, new Cursor(lab::world), () -> navigator);
    runPage = new RunPage(context);
    script = new ScriptPlayer(navigator, lab, this::resetPage);
    files =
        new CommandTable(new ExportCommands(lab, this::page, navigator::look).rows())
            .over(new CommandTable(script.open()));
    shownRecording = lab.recording();
    page = runPage;
  }

  private void resetPage() {
    runPage = new RunPage(context);
    page = runPage;
    shownActivity = null;
  }

  private LabPage page() {
    if (!lab.recording().equals(shownRecording)) {
      shownRecording = lab.recording();
      context.cursor().reset();
    }
    Activity activity = lab.activity().orElse(null);
    if (!Objects.equals(activity, shownActivity)) {
      shownActivity = activity;
      context.cursor().show(false);
      page = activity == null ? runPage : LabPages.of(activity, context);
    }
    return page;
  }

  @Override
  public void draw(Canvas canvas) {
    Optional<String> closed = whyClosed();
    if (closed.isPresent()) {
      canvas
          .panel("free lab")
          .paragraph(0, closed.get() + " Open another world with :world.", Role.PLAIN);
      return;
    }
    LabPage shown = page();
    String title = lab.world().title() + (lab.hasUnsavedEdits() ? "*" : "");
    new Heading(title, shown.description(), shown.position()).draw(canvas);
    shown.draw(canvas.region(0, 1, canvas.width(), canvas.height() - 1));
  }

  @Override
  public CommandTable commands() {
    if (whyClosed().isEmpty()) {
      return allCommands();
    }
    return new CommandTable(
        allCommands().rows().stream()
            .map(row -> row.when(() -> List.of("world", "worlds").contains(row.name())))
            .toList());
  }

  /** A world can also be reached by editing another, or be assigned while it is open. */
  private Optional<String> whyClosed() {
    return lab.context().worlds().whyClosed(lab.world());
  }

  private CommandTable allCommands() {
    return new CommandTable(script.next())
        .over(new CommandTable(page().commands()))
        .over(new CommandTable(script.previous()))
        .over(autosave.guard(lab.commands()))
        .over(new CommandTable(page().furtherCommands()))
        .over(files);
  }

  @Override
  public void mouse(Event.Mouse mouse) {
    if (whyClosed().isEmpty()) {
      page().mouse(mouse);
    }
  }

  @Override
  public boolean wantsFrame() {
    return context.cursor().viewport().wantsFrame();
  }

  @Override
  public long millisUntilDue() {
    if (whyClosed().isPresent()) {
      return Activity.IDLE;
    }
    return script.runsByItself() ? 0 : lab.millisUntilDue();
  }

  @Override
  public String work() {
    return script.work();
  }

  @Override
  public Optional<String> unsavedWork() {
    return lab.wouldLoseEdits() ? Optional.of("Your edits are not saved.") : Optional.empty();
  }

  @Override
  public String autosave() {
    return autosave.update();
  }

  @Override
  public void discardDraft() {
    autosave.discard();
  }

  @Override
  public void close() {
    autosave.close();
    lab.close();
  }

  @Override
  public long bytes() {
    return lab.bytes();
  }
}
