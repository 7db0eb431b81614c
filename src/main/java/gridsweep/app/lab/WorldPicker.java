package gridsweep.app.lab;

import gridsweep.app.Event;
import gridsweep.app.Menu;
import gridsweep.app.Navigator;
import gridsweep.app.Screen;
import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandTable;
import gridsweep.command.Numbers;
import gridsweep.io.BadInputException;
import gridsweep.lab.Lab;
import gridsweep.lab.commands.WorldCommands;
import gridsweep.lab.experiment.TrueValues;
import gridsweep.lab.experiment.TrueValuesCache;
import gridsweep.lab.runtime.BackgroundTask;
import gridsweep.view.board.Heatmap;
import gridsweep.view.board.Viewport;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.theme.Role;
import gridsweep.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The worlds in a list, beside the selected one's optimal values. */
final class WorldPicker implements Screen {
  private static final List<String> GENERATED = List.of("maze-16", "lake-30", "maze-200");
  private static final int LIST_WIDTH = 24;
  private static final int ABOUT_ROWS = 4;

  private static final long BRIEF_MILLIS = 30;
  private static final String OPENING = "Opening it…";

  /** A world, or what to say in its place. */
  private record Preview(@Nullable World world, String instead) {}

  private final Navigator navigator;
  private final Lab lab;
  private final TrueValuesCache truths;
  private final Menu<String> menu;
  private final Viewport viewport = new Viewport();
  private String previewed = "";
  private @Nullable BackgroundTask<Preview> loading;

  WorldPicker(Navigator navigator, Lab lab) {
    this.navigator = navigator;
    this.lab = lab;
    this.truths = new TrueValuesCache(lab.context());
    List<String> names = new ArrayList<>(new WorldCommands(lab).worlds());
    names.addAll(lab.context().worlds().names().size(), GENERATED);
    menu = new Menu<>(names, names.indexOf(lab.world().name()));
  }

  /** Opens the selected world in the background, and waits for it a moment. */
  private Preview preview() {
    String name = menu.selected();
    if (loading == null || !previewed.equals(name)) {
      stopLoading();
      previewed = name;
      loading = new BackgroundTask<>(lab.context(), "opening " + name, () -> open(name));
      loading.await(BRIEF_MILLIS);
    }
    String instead = loading.failure().orElse(OPENING);
    return loading.result().orElse(new Preview(null, instead));
  }

  private void stopLoading() {
    if (loading != null) {
      loading.cancel();
    }
  }

  private Preview open(String name) {
    try {
      return new Preview(lab.context().worlds().open(name), "");
    } catch (BadInputException e) {
      return new Preview(null, String.valueOf(e.getMessage()));
    }
  }

  @Override
  public void draw(Canvas canvas) {
    menu.draw(canvas.region(0, 0, LIST_WIDTH, canvas.height()).box("worlds"), Line::of);
    int width = canvas.width() - LIST_WIDTH;
    int height = canvas.height() - ABOUT_ROWS;
    Canvas picture = canvas.region(LIST_WIDTH, 0, width, height);
    Canvas about = canvas.region(LIST_WIDTH + 1, height, width - 2, ABOUT_ROWS);
    Preview preview = preview();
    World shown = preview.world();
    if (shown == null) {
      boolean opening = preview.instead().equals(OPENING);
      picture.box(menu.selected()).paragraph(0, preview.instead(), opening ? Role.DIM : Role.BAD);
      return;
    }
    TrueValues truth = truths.optimum(shown.model());
    SolutionCells cells = new SolutionCells(truth);
    new Heatmap(shown, cells, cells.scale(), viewport, shown.title()).draw(picture);
    List<String> facts = new ArrayList<>(List.of(Numbers.count(shown.model().states(), "state")));
    facts.addAll(Heading.parameters(shown));
    about.text(0, 0, String.join(" · ", facts), Role.DIM);
    about.paragraph(1, truth.failure().orElse(shown.about()), Role.PLAIN);
  }

  @Override
  public CommandTable commands() {
    return new CommandTable(
        menu.command(),
        Command.of("choose", "Open this world", arguments -> choose()).key("Enter", "open"));
  }

  private String choose() {
    navigator.back();
    return navigator.execute("world " + Arguments.quote(menu.selected()));
  }

  @Override
  public void mouse(Event.Mouse mouse) {
    if (menu.mouse(mouse)) {
      navigator.perform("choose");
    }
  }

  @Override
  public void close() {
    stopLoading();
    truths.clear();
  }
}
