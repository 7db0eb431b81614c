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
record HelpPage(List<Command> rows) {
  private static final int COLUMN_WIDTH = 25;
  private static final int MOST_COLUMNS = 4;
  private static final int KEYS_WIDTH = 12;
  private static final int USAGE_WIDTH = 22;

  List<Line> lines(int width) {
    int columns = Math.max(1, Math.min(MOST_COLUMNS, width / COLUMN_WIDTH));
    int pitch = Math.min(width / columns, COLUMN_WIDTH + 5);
    List<Line> lines = new ArrayList<>();
    List<List<Line>> groups = new ArrayList<>();
    for (Topic topic : Topic.values()) {
      List<Command> keyed =
          rows.stream()
              .filter(row -> row.listing().topic() == topic && !row.bindings().isEmpty())
              .toList();
      List<Line> group = group(topic, keyed);
      if (group.stream().anyMatch(line -> line.width() >= pitch)) {
        lines.add(group.get(0));
        keyed.forEach(row -> lines.addAll(entry(keys(row), KEYS_WIDTH, words(row), width)));
        lines.add(Line.EMPTY);
      } else if (!keyed.isEmpty()) {
        groups.add(group);
      }
    }
    lines.addAll(beside(balanced(groups, columns), pitch));
    if (rows.stream().anyMatch(row -> row.listing().topic() == Topic.LOOK)) {
      lines.add(Line.of("Marks", Role.TITLE).then("  gains are blue, losses orange", Role.DIM));
      lines.addAll(
          beside(balanced(MarkLegend.lines().stream().map(List::of).toList(), columns), pitch));
    }
    lines.addAll(List.of(Line.EMPTY, Line.of("Every command, to type after :", Role.TITLE)));
    for (Command row : rows) {
      String keys = row.bindings().isEmpty() ? "" : " (" + Help.keys(row.bindings()) + ")";
      lines.addAll(entry(row.usage(), USAGE_WIDTH, row.summary() + keys, width));
    }
    return lines;
  }

  private static String keys(Command row) {
    return Help.mainKeys(row.bindings());
  }

  private static String words(Command row) {
    return row.listing().words();
  }

  private static List<Line> group(Topic topic, List<Command> keyed) {
    int indent = keyed.stream().mapToInt(row -> keys(row).length()).max().orElse(0) + 1;
    List<Line> lines = new ArrayList<>(List.of(Line.of(topic.title(), Role.TITLE)));
    for (Command row : keyed) {
      lines.add(padded(Line.of(keys(row), Role.KEY), indent).then(words(row), Role.PLAIN));
    }
    lines.add(Line.EMPTY);
    return lines;
  }

  /** Stacks whole groups, in order, into the shortest columns that hold them. */
  private static List<List<Line>> balanced(List<List<Line>> groups, int columns) {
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

  private static List<Line> beside(List<List<Line>> stacks, int pitch) {
    List<Line> lines = new ArrayList<>();
    for (int y = 0; y < stacks.stream().mapToInt(List::size).max().orElse(0); y++) {
      Line line = Line.EMPTY;
      for (int column = 0; column < stacks.size(); column++) {
        List<Line> stack = stacks.get(column);
        line = y < stack.size() ? padded(line, column * pitch).then(stack.get(y)) : line;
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
