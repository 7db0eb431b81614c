package gridsweep.app;

import gridsweep.command.Command;
import gridsweep.command.Help;
import gridsweep.command.Topic;
import gridsweep.view.board.MarkLegend;
import gridsweep.view.canvas.Canvas;
import gridsweep.view.canvas.Line;
import gridsweep.view.theme.Role;
import java.util.ArrayList;
import java.util.List;

/** What {@code ?} shows: the keys by topic and the marks on one page, then every command. */
record HelpPage(List<Command> commands) {
  private static final int COLUMN_WIDTH = 25;
  private static final int MOST_COLUMNS = 4;
  private static final int KEYS_WIDTH = 12;
  private static final int USAGE_WIDTH = 22;

  List<Line> lines(int width) {
    int columns = Math.max(1, Math.min(MOST_COLUMNS, width / COLUMN_WIDTH));
    int columnWidth = Math.min(width / columns, COLUMN_WIDTH + 5);
    List<Line> lines = new ArrayList<>();
    List<List<Line>> groups = new ArrayList<>();
    for (Topic topic : Topic.values()) {
      List<Command> withKeys =
          commands.stream()
              .filter(
                  command -> command.listing().topic() == topic && !command.bindings().isEmpty())
              .toList();
      List<Line> group = group(topic, withKeys);
      if (group.stream().anyMatch(line -> line.width() >= columnWidth)) {
        lines.add(group.get(0));
        withKeys.forEach(
            command -> lines.addAll(entry(keys(command), KEYS_WIDTH, words(command), width)));
        lines.add(Line.EMPTY);
      } else if (!withKeys.isEmpty()) {
        groups.add(group);
      }
    }
    lines.addAll(sideBySide(balanceColumns(groups, columns), columnWidth));
    if (commands.stream().anyMatch(command -> command.listing().topic() == Topic.LOOK)) {
      lines.add(Line.of("Marks", Role.TITLE).then("  gains are blue, losses orange", Role.DIM));
      lines.addAll(
          sideBySide(
              balanceColumns(MarkLegend.lines().stream().map(List::of).toList(), columns),
              columnWidth));
    }
    lines.addAll(List.of(Line.EMPTY, Line.of("Every command, to type after :", Role.TITLE)));
    for (Command command : commands) {
      String keys = command.bindings().isEmpty() ? "" : " (" + Help.keys(command.bindings()) + ")";
      lines.addAll(entry(command.usage(), USAGE_WIDTH, command.summary() + keys, width));
    }
    return lines;
  }

  private static String keys(Command command) {
    return Help.mainKeys(command.bindings());
  }

  private static String words(Command command) {
    return command.listing().words();
  }

  private static List<Line> group(Topic topic, List<Command> withKeys) {
    int indent = withKeys.stream().mapToInt(command -> keys(command).length()).max().orElse(0) + 1;
    List<Line> lines = new ArrayList<>(List.of(Line.of(topic.title(), Role.TITLE)));
    for (Command command : withKeys) {
      lines.add(padded(Line.of(keys(command), Role.KEY), indent).then(words(command), Role.PLAIN));
    }
    lines.add(Line.EMPTY);
    return lines;
  }

  /** Stacks whole groups, in order, into the shortest columns that hold them. */
  private static List<List<Line>> balanceColumns(List<List<Line>> groups, int columns) {
    for (int height = 1; ; height++) {
      List<List<Line>> stacks = new ArrayList<>();
      for (List<Line> group : groups) {
        if (stacks.isEmpty() || stacks.get(stacks.size() - 1).size() + group.size() > height) {
          stacks.add(new ArrayList<>());
        }
        stacks.get(stacks.size() - 1).addAll(group);
      }
      if (stacks.size() <= columns) {
        return stacks;
      }
    }
  }

  private static List<Line> sideBySide(List<List<Line>> stacks, int columnWidth) {
    List<Line> lines = new ArrayList<>();
    for (int y = 0; y < stacks.stream().mapToInt(List::size).max().orElse(0); y++) {
      Line line = Line.EMPTY;
      for (int column = 0; column < stacks.size(); column++) {
        List<Line> stack = stacks.get(column);
        line = y < stack.size() ? padded(line, column * columnWidth).then(stack.get(y)) : line;
      }
      lines.add(line);
    }
    return lines;
  }

  private static Line padded(Line line, int width) {
    return line.then(" ".repeat(Math.max(0, width - line.width())), Role.PLAIN);
  }

  private static List<Line> entry(String label, int indent, String summary, int width) {
    List<Line> lines = new ArrayList<>();
    Line head = Line.of(label, Role.KEY);
    if (label.length() >= indent) {
      lines.add(head);
      head = Line.EMPTY;
    }
    for (String part : Canvas.wrap(summary, width - indent)) {
      lines.add(padded(head, indent).then(part, Role.PLAIN));
      head = Line.EMPTY;
    }
    return lines;
  }
}
