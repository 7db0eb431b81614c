package gridsweep.lesson.task;

import gridsweep.command.CommandException;
import gridsweep.formula.Values;
import gridsweep.lesson.file.FileText;
import gridsweep.table.TomlTable;
import java.util.List;
import java.util.stream.IntStream;

/** A setting that the player turns through some stops. Formulas know it by its name. */
record Dial(String name, String label, List<String> stops, int position) {
  static Dial read(TomlTable table) {
    table.allowOnly(List.of("name", "label", "stops", "start"));
    String name = FileText.paragraph(table.text("name"));
    List<String> stops = List.of(FileText.paragraph(table.text("stops")).split(" ", -1));
    if (stops.size() < 2) {
      throw table.error("stops", "a dial needs two stops or more, with spaces between them");
    }
    int start = stops.indexOf(table.text("start", stops.get(0)));
    if (start < 0) {
      throw table.error("start", "it must be one of the stops");
    }
    return new Dial(name, FileText.paragraph(table.text("label", name)), stops, start);
  }

  String stop() {
    return stops.get(position);
  }

  Object value() {
    return Values.read(stop());
  }

  /** Turns to a stop, or one stop "up" or "down". */
  Dial turned(String to) {
    if (to.equals("up") || to.equals("down")) {
      int next = position + (to.equals("up") ? 1 : -1);
      return new Dial(name, label, stops, Math.max(0, Math.min(stops.size() - 1, next)));
    }
    return IntStream.range(0, stops.size())
        .filter(place -> Values.same(Values.read(stops.get(place)), Values.read(to)))
        .mapToObj(place -> new Dial(name, label, stops, place))
        .findFirst()
        .orElseThrow(() -> new CommandException("Choose one of " + String.join(" ", stops) + "."));
  }
}
