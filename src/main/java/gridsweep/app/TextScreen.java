package gridsweep.app;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandTable;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.theme.Role;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** Text that is too long for the status line, on a screen that scrolls. */
public final class TextScreen implements Screen {

  private final Navigator navigator;
  private final String title;
  private final IntFunction<List<Line>> linesForWidth;
  private Supplier<CommandTable> leading = CommandTable::new;
  private int top;
  private int left;
  private int pageHeight = 1;

  public TextScreen(Navigator navigator, String title, IntFunction<List<Line>> linesForWidth) {
    this.navigator = navigator;
    this.title = title;
    this.linesForWidth = linesForWidth;
  }

  /** Shows prose wrapped, and lines with aligned columns as they are. */
  public static TextScreen of(Navigator navigator, String title, String text) {
    return new TextScreen(
        navigator,
        title,
        width ->
            text.lines()
                .flatMap(
                    line ->
                        (line.isEmpty() || line.contains("  ")
                                ? List.of(line)
                                : Canvas.wrap(line, width))
                            .stream())
                .map(Line::of)
                .toList());
  }

  /** Adds commands that come before its own. */
  public TextScreen ledBy(Supplier<CommandTable> commands) {
    leading = commands;
    return this;
  }

  static TextScreen help(Navigator navigator, CommandTable table) {
    return new TextScreen(navigator, "help", new HelpPage(table.available())::lines);
  }

  @Override
  public void draw(Canvas canvas) {
    Canvas text = canvas.panel(title);
    List<Line> lines = linesForWidth.apply(text.width());
    pageHeight = Math.max(1, text.height());
    top = Math.max(0, Math.min(top, lines.size() - pageHeight));
    List<Line> shown = lines.subList(top, Math.min(lines.size(), top + pageHeight));
    int widest = shown.stream().mapToInt(Line::width).max().orElse(0);
    left = Math.max(0, Math.min(left, widest - text.width()));
    for (int y = 0; y < shown.size(); y++) {
      text.text(-left, y, shown.get(y));
    }
    String more =
        (top + pageHeight < lines.size() ? " ↓ more " : "")
            + (left + text.width() < widest ? " → more " : "");
    canvas.text(canvas.width() - 2 - more.length(), canvas.height() - 1, more, Role.ACCENT);
  }

  @Override
  public CommandTable commands() {
    return leading.get().over(scrolling());
  }

  private CommandTable scrolling() {
    return new CommandTable(
        Command.of("scroll WHERE", "Scroll", this::scroll)
            .arrows("scroll")
            .key("Space", "page", "page")
            .key("PgDn", "page", "")
            .key("PgUp", "back", ""),
        Command.of("back", "Close this", arguments -> navigator.back())
            .key("Esc", "back")
            .key("Enter", "")
            .key("q", "")
            .key("?", ""));
  }

  private String scroll(Arguments arguments) {
    switch (arguments.choice(List.of("up", "down", "left", "right", "page", "back"), w -> w)) {
      case "up" -> top--;
      case "down" -> top++;
      case "left" -> left -= 8;
      case "right" -> left += 8;
      case "page" -> top += pageHeight;
      default -> top -= pageHeight;
    }
    return "";
  }

  @Override
  public void mouse(Event.Mouse mouse) {
    top += 3 * mouse.wheel();
  }
}
