package gridsweep.feature.drafts.ui;

import gridsweep.app.Event;
import gridsweep.app.Menu;
import gridsweep.app.Navigator;
import gridsweep.app.Screen;
import gridsweep.command.Command;
import gridsweep.command.CommandTable;
import gridsweep.feature.drafts.Drafts;
import gridsweep.feature.drafts.Drafts.Item;
import gridsweep.io.DraftFolder;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.theme.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The list of drafts, from which one is restored or discarded. */
public final class DraftsScreen implements Screen {
  private static final String NONE = "There are no drafts.";
  private static final int WIDTH = 76;
  private static final int STATUS_WIDTH = 20;

  private final Navigator navigator;
  private final Drafts drafts;
  private final Menu<Item> menu;
  private final int count;

  private DraftsScreen(Navigator navigator, Drafts drafts, List<Item> items) {
    this.navigator = navigator;
    this.drafts = drafts;
    menu = new Menu<>(items, 0);
    count = items.size();
  }

  /** Adds the {@code drafts} command, and offers the drafts that closed windows have left. */
  public static void offer(Navigator navigator, @Nullable DraftFolder folder) {
    Command list =
        Command.of(
            "drafts",
            "Restore or discard unsaved work",
            arguments -> folder == null ? NONE : open(navigator, new Drafts(folder)));
    navigator.addGlobalCommands(List.of(list));
    if (folder == null) {
      return;
    }
    Drafts drafts = new Drafts(folder);
    List<Item> items = drafts.list();
    if (items.stream().anyMatch(item -> !item.inUse())) {
      navigator.open(new DraftsScreen(navigator, drafts, items));
    } else if (!items.isEmpty()) {
      // The server may not have noticed yet that a connection was lost.
      navigator.say("Another window has unsaved work. Type :drafts to open a copy here.");
    }
  }

  /** Opens the list, and returns what to say if it is empty. */
  private static String open(Navigator navigator, Drafts drafts) {
    if (navigator.top() instanceof DraftsScreen) {
      navigator.back();
    }
    List<Item> items = drafts.list();
    if (items.isEmpty()) {
      return NONE;
    }
    navigator.open(new DraftsScreen(navigator, drafts, items));
    return "";
  }

  @Override
  public void draw(Canvas canvas) {
    int width = Math.min(WIDTH, canvas.width());
    int height = Math.min(count + 6, canvas.height());
    Canvas box =
        canvas
            .region((canvas.width() - width) / 2, (canvas.height() - height) / 2, width, height)
            .box("drafts");
    box.text(2, 1, "This work was not saved. Go on with it?", Role.STRONG);
    int room = box.width() - 4 - STATUS_WIDTH;
    menu.draw(
        box.region(0, 3, box.width() - 1, box.height() - 4),
        item -> {
          Line summary = Line.of(item.summary()).fit(room);
          return summary.then(" ".repeat(room + 2 - summary.width()) + item.status(), Role.DIM);
        });
  }

  @Override
  public CommandTable commands() {
    Command discard = drafts.discard();
    return new CommandTable(
        Command.of("choose", "Go on with this draft", arguments -> choose())
            .key("Enter", "restore"),
        menu.command(),
        discard
            .doing(
                arguments -> {
                  String reply = discard.action().run(arguments);
                  open(navigator, drafts);
                  return reply;
                })
            .key("Delete", String.valueOf(menu.selected().number()), "discard")
            .key("Backspace", String.valueOf(menu.selected().number()), ""),
        Command.of("later", "Keep the drafts; :drafts lists them", arguments -> later())
            .key("Esc", "later"));
  }

  private String choose() {
    navigator.showLab();
    return navigator.execute("restore " + menu.selected().number());
  }

  private String later() {
    navigator.back();
    return "Your drafts are kept. Type :drafts to see them again.";
  }

  @Override
  public void mouse(Event.Mouse mouse) {
    if (menu.mouse(mouse)) {
      navigator.perform("choose");
    }
  }
}
